# Facts about the set-up of a PC, and about TI's applications.
setup_script_ran:
  about: TI's set-up script was started, or printed something, in this run
  any:
    - {kind: [setup_started, tools_download]}
    - {kind: command, where: {command: {contains: [edgeai-tidl-tools/setup]}}}
    - {kind: command, where: {command: {contains: [setup.sh, setup_env.sh, setup_pc.sh, setup_runner]}, prompt: {contains: edgeai-}}}
in_ti_folder:
  about: the shell's prompt shows the folder of one of TI's projects
  any:
    - {kind: command, where: {prompt: {contains: [edgeai-tidl-tools, edgeai-benchmark, edgeai-modelmaker, edgeai-tidlrunner]}}}
    - contains: [edgeai-tidl-tools$, edgeai-tidl-tools#, edgeai-tidl-tools %, edgeai-tidl-tools/build$, edgeai-tidl-tools/build#,
                 edgeai-benchmark$, edgeai-benchmark#, edgeai-modelmaker$, edgeai-modelmaker#, edgeai-tidlrunner$, edgeai-tidlrunner#]
preparing_for_tidl:
  about: the run sets up or builds one of TI's projects, or is a short paste that is taken for that
  is: setup_script_ran or zoo_script_ran or is_guess or (in_ti_folder or in_ti_script) and not tidl_ran
zoo_script_ran:
  about: "`download_models.sh` of edgeai-gst-apps was started, or printed something, in this run"
  any:
    - {kind: [zoo_download, zoo_nothing_selected]}
    - {kind: command, where: {command: {contains: download_models.sh}}}
    - contains: [edgeai-gst-apps# sh download_models, edgeai-gst-apps# sh ./download_models, edgeai-gst-apps# bash download_models,
                 edgeai-gst-apps# sudo ./download_models, edgeai-gst-apps$ sudo ./download_models]
only_setting_up:
  about: the run installs or downloads something, and no model runs in it
  is: (setup_script_ran or zoo_script_ran) and not application_started and not tidl_worked and not mode
traceback_shown:
  about: this run has a frame of a Python traceback
  any: traceback_frame
application_started:
  about: a program started OpenVX in this run
  any: [vx_started, vx_zone_switch, app_starting, app_started]
on_compile_host:
  about: the machine may be a PC with the tools for a C7x device
  is: host != "board" and not sdk_is("legacy")
uses_wheel_tools:
  about: the SoC's tools come inside TI's TVM wheel, which uses the ONNX Runtime from PyPI
  is: soc and ref.socs[soc].tools_in_wheel or false
tools_take_device:
  about: the set-up script of this release reads `DEVICE`, and not `SOC`
  is: target.tag in ref.releases and ref.releases[target.tag].takes_device or false
tools_in_use:
  about: the tag of the tools that printed the log, or that `doctor` found, spelt with underscores
  is: (tools or "") | replace(".", "_")
old_layout_shown:
  about: a command or a traceback shows a file that only the tags before 11_02_04_00 have
  any:
    - {kind: traceback_frame, where: {file: {contains: /examples/osrt_python/}}}
    - {kind: command, where: {prompt: {contains: /examples/osrt_python}}}
    - {kind: command, where: {prompt: {ends_with: [edgeai-tidl-tools$, edgeai-tidl-tools#]}, command: {starts_with: source ./setup}}}
new_layout_shown:
  about: a command or a traceback shows a file that only the tags from 11_02_04_00 have
  any:
    - {kind: traceback_frame, where: {file: {contains: [/runtimes/examples/, /runtimes/tidl_wrapper/]}}}
    - {kind: command, where: {prompt: {contains: [/runtimes/examples, edgeai-tidl-tools/scripts/setup]}}}
    - {kind: command, where: {command: {contains: scripts/setup/setup}}}
script_not_found:
  about: the shell did not find the script that a command names
  any: ti_script_not_found
# The SDK alone does not tell from 11.0 to 11.1, because back-ports bring the new scripts to those SDKs.
has_old_scripts:
  about: the set-up scripts are at the top of edgeai-tidl-tools, as before tag 11_02_04_00
  is: >-
    tools_in_use < "11_02" if tools_in_use
    else sdk_is("<=10.1") or old_layout_shown and not (new_layout_shown or script_not_found)
has_new_scripts:
  about: the set-up scripts are in `scripts/setup`
  is: tools_in_use >= "11_02" if tools_in_use else sdk_is(">=11.2") or new_layout_shown and not script_not_found
started_in_own_folder:
  about: the prompt shows the folder from which one of TI's Python scripts expects to be started
  any:
    kind: command
    where:
      prompt:
        ends_with: [/ort$, /ort#, /tfl$, /tfl#, /tvm_dlr$, /tvm_dlr#, /apps_python$, /apps_python#, edgeai-benchmark$,
                    edgeai-benchmark#, edgeai-modelmaker$, edgeai-modelmaker#, edgeai-tidlrunner$, edgeai-tidlrunner#]
in_runner:
  about: a traceback or a command shows edgeai-tidlrunner
  any:
    - {kind: traceback_frame, where: {file: {contains: [edgeai_tidlrunner, tidlrunner/tools/]}}}
    - {kind: command, where: {command: {contains: tidlrunner-cli}}}
started_elsewhere:
  about: one of TI's examples was started by a path, and so from another folder than its own
  any: {kind: command, where: {command: {contains: [/onnxrt_ep.py, /tflrt_delegate.py, /basic_example.py, tvm_dlr/], lacks: [" ./onnxrt", " ./tflrt", " ./basic"]}}}
