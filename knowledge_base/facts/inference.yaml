# Named facts about a run of compiled artifacts.
test_program_shown:
  about: TI's test program printed something; the compiler also runs it, for calibration
  any: [test_app_started, test_app_call_failed, test_app_status]
test_program_run:
  about: TI's test program, such as `PC_dsp_test_dl_algo.out`, runs a network from a configuration file
  is: test_program_shown and mode != "compile"
runtime_debug_on:
  about: "`TIDL_RT_DEBUG` is set, because the log has the lines that only this variable shows"
  any: [runtime_debug_line, network_file_mapped, {within: tidl_rt_error}]
layer_errors_shown:
  about: the log is from a debug level at which TIDL prints its `Error type` lines
  any: [tidl_error_type, layer_sized, layer_initialised, {kind: option, where: {name: debug_level, value: {not: ["0", 0]}}}]
layer_trace_setting:
  about: the setting with which this kind of program makes TIDL print its errors and each layer, in words
  is: >-
    ref.runtime_words.trace_settings[test_program_run and "test_program" or runtime or "unknown"]
    or ref.runtime_words.trace_settings.unknown
