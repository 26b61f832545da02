# Named facts about a run, for any rule's conditions and templates.
tidl_ran:
  about: TIDL printed something in this run
  any: {origin: tidl}
has_remote_log:
  about: a remote core, such as the C7x, printed something in this run
  any: {level: [error, warning, info, progress], where: {core: {present: true}}}
ti_script_started:
  about: the run's command names one of TI's examples or start scripts
  any:
    kind: command
    where: {command: {contains: [onnxrt_ep.py, tflrt_delegate.py, basic_example.py, run_benchmarks, run_modelmaker, app_edgeai]}}
tidl_involved:
  about: >-
    TIDL printed something, the command or a traceback shows TI's Python code, or a short paste is taken to be about TIDL
  is: tidl_ran or in_ti_script or ti_script_started or is_guess
fault_signals:
  about: the signals that a fault inside a program raises
  is: '["SIGSEGV", "SIGABRT", "SIGFPE", "SIGILL", "SIGBUS", "SIGTRAP"]'
stage:
  about: where the run stopped, in words such as "during calibration"; empty when the log does not show it
  is: ref.compile_phases[phase] | default("")
under_pytest:
  about: the command is pytest, which captures what a test prints
  any: [pytest_started, {kind: traceback_frame, where: {file: {contains: /_pytest/}}}]
