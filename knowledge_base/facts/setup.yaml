# Facts about the set-up of a PC, and about TI's applications.
setup_script_ran:
  about: TI's set-up script printed something in this run
  any: [setup_started, tools_download]
traceback_shown:
  about: this run has a frame of a Python traceback
  any: traceback_frame
application_started:
  about: a program started OpenVX in this run
  any: [vx_started, vx_zone_switch, app_starting, app_started]
on_compile_host:
  about: the machine may be a PC with the tools for a C7x device
  is: host != "board" and not sdk_is("legacy")
