# Named facts about a run, for any rule's conditions and templates.
tidl_ran:
  about: TIDL printed something in this run
  any: {origin: tidl}
has_remote_log:
  about: a remote core, such as the C7x, printed something in this run
  any: {level: [error, warning, info, progress], where: {core: {present: true}}}
tidl_involved:
  about: TIDL printed something, a traceback passes through TI's Python code, or a short paste is taken to be about TIDL
  is: tidl_ran or in_ti_script or is_guess
fault_signals:
  about: the signals that a fault inside a program raises
  is: '["SIGSEGV", "SIGABRT", "SIGFPE", "SIGILL", "SIGBUS", "SIGTRAP"]'
stage:
  about: where the run stopped, in words such as "during calibration"; empty when the log does not show it
  is: ref.compile_phases[phase] | default("")
under_pytest:
  about: the command is pytest, which captures what a test prints
  any: [pytest_started, {kind: traceback_frame, where: {file: {contains: /_pytest/}}}]
