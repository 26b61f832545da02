# Steps for the failures of TIDL's provider in ONNX Runtime, its delegate in TFLite, and its flow in TVM.

pass-only-required-options:
  action: >-
    pass only `artifacts_folder` and, for a compile, `tidl_tools_path`, both as absolute paths of folders that exist. If
    that works, add your other options back one at a time
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

compile-with-example-options:
  action: compile with the options of TI's example script. If that works, add your own options one at a time
  basis: inferred

keep-native-output:
  action: >-
    run the script from a terminal, and keep its whole output. TIDL prints the reason on the standard output of the
    process, which a notebook does not show. With edgeai-benchmark, also give tidldiag the model's `run.log`
  snippet: tidldiag run --save tidl.log -- python3 your_script.py

feed-exported-size:
  action: feed the input size that the model was exported with, or export and compile the model again for the new size
  basis: inferred

trace-relay-import:
  action: compile again with the trace of TVM's TIDL importer turned on, and give tidldiag the whole log
  snippet: TIDL_RELAY_IMPORT_DEBUG=1 tidldiag run --save tvm.log -- python3 your_script.py
  source: https://github.com/TexasInstruments/tvm/blob/c57a239/python/tvm/relay/backend/contrib/tidl.py

name-the-artifacts-folder:
  action: set `artifacts_folder` to the absolute path of the folder that holds `allowedNode.txt` and the `.bin` files
  snippet: options["artifacts_folder"] = "/absolute/path/to/artifacts"
  language: python
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/model_inference.md
