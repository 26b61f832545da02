summary: TI's test program reports a failed TIDL call, without the reason
title: a TIDL call failed in TI's test program, and the reason is not in this log
title_if:
  - if: status.symbol
    title: a TIDL call failed in TI's test program, which names the status `{{ status.symbol }}`
  - {if: creation, title: "TIDL could not create the network, and the reason is not in this log"}
about: |
  The importer also runs the test program for calibration. The program names a status from a table with the numbering of
  SDK 8.x. From 9.2 the name can be wrong, and `Invalid Error Type!` means only that the status is not in the table.
severity: error
tells: symptom
general: true
when:
  failure: [test_app_status, test_app_call_failed]
also:
  status: {kind: test_app_status, where: {symbol: {present: true}}}
  creation: {kind: test_app_call_failed, where: {function: TIDLRT_create}, all: true}
  frame: rt_invoke_failed
unless:
  - {kind: [test_app_status, test_app_call_failed], before: failure, near: 6}
explains: [aftermath]
causes:
  - summary: "`netBinFile` or `ioConfigFile` names a folder, or a file that cannot be read whole"
    if: failure.function == "tidlMultiInstanceTest" and not creation and not frame and not status and not compiling
    confidence: possible
    because: the program stops without a reason when it cannot load one of the two files
    fixes:
      - action: set `netBinFile` to the `*_net.bin` file and `ioConfigFile` to the `*_io_1.bin` file, and not to their folder
        basis: reproduced
  - summary: TIDL returned the status that the test program calls `{{ status.symbol }}`
    if: status
    confidence: possible
    because: the program's table of names is that of SDK 8.x, and is not reliable from 9.2
    fixes:
      - action: look up what `{{ status.symbol }}` means in your SDK
        snippet: tidldiag explain {{ status.symbol }}
        check: true
        basis: inferred
  - summary: the network file is empty or damaged, or its import skipped calibration
    if: creation and not compiling
    confidence: possible
    because: the importer writes a network and reports success even when it finds no calibration data
    fixes:
      - use: check-compile-log
  - summary: the network was compiled by another release of the tools than this program's
    if: creation and not compiling
    confidence: possible
    because: the program refuses a layer type or a network version that it does not know
    fixes:
      - {action: import the model again with the importer from the same folder as the test program, basis: inferred}
  - summary: one of the network's layers failed while it ran
    if: frame
    confidence: possible
    because: the program prints only the status of the whole frame
collect:
  - action: run the test program again with this line in its configuration file; TIDL hides its reason without it
    if: not compiling
    snippet: debugTraceLevel = 2
    language: text
  - {use: trace-calibration-program, if: compiling}
  - use: trace-standalone-import
examples:
  fires:
    - {log: "Error Type: TIDL_E_UNSUPPORTED_LAYER", line: 1, says: not reliable}
    - {log: "Invalid Error Type!", line: 1}
    - log: |
        Error at line:  1100 : in file src/tidl_rt.c, of function : TIDLRT_create
        Invalid Error Type!
        TIDLRT_create failed...freeing memory
      line: 1
      says: [could not create the network, skipped calibration, debugTraceLevel = 2]
    - log: |
        Error at line:  1400 : in file src/tidl_rt.c, of function : TIDLRT_invoke
        TIDLRT_invoke failed...freeing memory
      line: 1
      says: layers failed
    - log: |
        Processing config file #0 : infer.txt
        Error at line:   543 : in file tidl_tb.c, of function : tidlMultiInstanceTest
      line: 2
      says: not to their folder
  silent:
    - log: "Error Type: timeout"
