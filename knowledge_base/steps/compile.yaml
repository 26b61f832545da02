# Steps for a compile that fails or stops.

fresh-artifacts-folder:
  action: compile into a new, empty folder that you can write to
  snippet: |
    import os, tempfile
    options["artifacts_folder"] = tempfile.mkdtemp(prefix="artifacts-", dir=os.getcwd())
  language: python
  basis: inferred

deny-suspect-operators:
  action: keep the model's less common operators on Arm (these two are examples), then give them back one at a time
  snippet: options["deny_list"] = {{ "22, 39" if runtime == "tflite" else "Reshape, Transpose" }}
  language: python
  applies: {runtime: [onnxrt, tflite]}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

infer-shapes-before-import:
  action: run ONNX shape inference on the model, whose inputs must have fixed sizes, and compile the result
  snippet: |
    import onnx
    onnx.shape_inference.infer_shapes_path("model.onnx", "model_shapes.onnx")
  language: python
  applies: {runtime: onnxrt}
  basis: inferred

native-backtrace:
  action: get a backtrace, which names the function that crashed, and give it to tidldiag
  snippet: gdb -batch -ex run -ex bt --args python3 your_script.py 2>&1 | tee backtrace.log
  basis: inferred

check-compile-programs:
  action: check that the tools' programs are there and executable, and that none lacks a library
  snippet: |
    ls -l "$TIDL_TOOLS_PATH"/*.out "$TIDL_TOOLS_PATH"/device_config.cfg
    ldd "$TIDL_TOOLS_PATH"/*.out | grep 'not found'
  basis: inferred

deny-last-nodes:
  action: keep the last nodes, such as a detector's box decoding, on Arm, and move the cut until it compiles
  snippet: options["deny_list:layer_name"] = "first_node, second_node"
  language: python
  applies: {sdk: ">=8.5", runtime: [onnxrt, tflite]}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md

shrink-feature-maps:
  action: try batch size 1, a smaller input and 8 bits; if that compiles, raise one at a time
  snippet: options["tensor_bits"] = 8
  language: python
  basis: inferred

check-host-memory:
  action: see whether the kernel killed it for lack of memory; if so, compile one model at a time, or add RAM or swap
  snippet: sudo dmesg -T | grep -i -E 'out of memory|killed process'
  basis: inferred

compile-known-model:
  action: compile one of TI's example models; if that fails too, the installation is at fault and not your model
  snippet: |
    {% if runtime == "tflite" %}
    cd edgeai-tidl-tools/examples/osrt_python/tfl && python3 tflrt_delegate.py -c
    {% else %}
    cd edgeai-tidl-tools/examples/osrt_python/ort && python3 onnxrt_ep.py -c
    {% endif %}
  applies: {sdk: "<=11.0"}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
