# What a report says when no finding carries its verdict.
#
# The headline of `ok` is put together from a row `healthy_<kind>` for each kind of evidence that was given. A kind that has
# no row is called by its name. The first of these rows says what was not checked.
healthy:
  headline: no fault was found in {inputs}
  not_checked: nothing else was checked
healthy_log:
  headline: "{work} finished with no error"
  checked: the log
  not_checked: accuracy and speed were not checked
healthy_traces:
  checked: the traces
  not_checked: other inputs may behave differently
healthy_artifacts:
  checked: the artifacts
  not_checked: they were not run
healthy_model:
  checked: the model
  not_checked: this is a prediction, and the compile can still fail
healthy_machine:
  checked: what `doctor` saw of the set-up
  not_checked: no model was compiled or run
healthy_settings:
  checked: the settings
  not_checked: nothing was compiled with them
unexplained_failure:
  headline: TIDL, TIOVX or the runtime printed an error that no rule knows
  collect:
    - action: run it again with `debug_level` 2 in the TIDL options, and on a board with the C7x log started first
      snippet: /opt/vx_app_arm_remote_log.out &
      language: shell
empty:
  headline: the log is empty
  collect: &capture-everything
    - action: if TIDL did run, capture all its output, standard error and any crash included
      snippet: tidldiag run --save tidl.log -- python3 your_script.py
      language: shell
other_errors:
  headline: the errors in this log do not come from TIDL, as far as it shows
  collect: *capture-everything
unplaced_errors:  # In place of `other_errors`, when one of the lines has one of these words.
  words: (?i)tidl|tio?vx|openvx|vx_zone|c7x|c71|edgeai
  headline: this log has errors that no rule knows, and it does not show whether TIDL caused them
  collect: *capture-everything
partly_read:
  headline: part of the run's output is missing or could not be read, so the result is not known
  collect: *capture-everything
nothing_recognised:
  headline: no TIDL output was recognised
  collect: *capture-everything
