summary: TIDL's test application cannot read its list of config files
title: a line in the list of config files starts with a number that TIDL's test application does not know
title_if:
  - {if: no_list, title: "TIDL's test application was given no configuration, and cannot find its default list"}
  - if: entry.file
    title: line {{ entry.index }} of `{{ entry.file }}` does not end with a newline
severity: error
when:
  entry: [test_app_list_invalid, test_app_list_missing]
also:
  ran: {kind: test_app_started, cite: false}
let:
  no_list: entry.kind == "test_app_list_missing"
explains: [aftermath]
causes:
  - summary: the command line does not name a config file with `s:` before it
    if: no_list or not entry.file and not ran and entry.count > 2
    confidence: likely
    because: without `s:`, the application reads its argument, or a default file, as a list of config files
    fixes:
      - action: put `s:` before the path of the config file
        snippet: ./PC_dsp_test_dl_algo.out s:your_infer_config.txt  # on the board, TI_DEVICE_armv8_test_dl_algo_host_rt.out
        basis: reproduced
  - summary: the last line of the list has no newline at its end
    if: entry.file
    confidence: likely
    because: the test application then treats the whole list as empty
    fixes:
      - {action: "add a newline to the end of `{{ entry.file }}`", snippet: "echo >> {{ entry.file }}", basis: inferred}
  - summary: a line of the list does not start with a command number, or starts with a wrong one
    if: not entry.file and not no_list
    confidence: likely
    because: the test application skips that line, so its model does not run
    fixes:
      - action: in the list, put `1` before each config file that should run, and end the list with `0`
        snippet: |
          1 path/to/infer_config.txt
          0
        language: text
        basis: inferred
examples:
  fires:
    - {log: "Malformed line 4 in frames.txt file, no terminating newline", line: 1, says: echo >> frames.txt}
    - {log: "Un supported  config_cmd !", line: 1}
    - {log: "Could not open testvecs/config/config_list.txt file for reading", line: 1, says: [no configuration, "s:your_infer"]}
    - log: |
        Un supported  config_cmd !
        Un supported  config_cmd !
        Un supported  config_cmd !
      line: 1
      says: "likely: the command line does not name"
  silent:
    - log: "Processing config file #0 : configs/lanes.txt"
