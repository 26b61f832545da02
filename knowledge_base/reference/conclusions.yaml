# What a report says when no finding carries its verdict.
healthy:
  headline: nothing is wrong in what TIDL and TIOVX printed
healthy_files:
  headline: no fault was found in these files
healthy_model:
  headline: no known fault was found in the model, but this is a prediction, and the compile can still fail
healthy_machine:
  headline: no fault was found in what was checked of the set-up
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
