# Steps for a compile that fails or stops.

fresh-artifacts-folder:
  action: compile into a new, empty folder that you can write to
  snippet: |
    import os, tempfile
    options["artifacts_folder"] = tempfile.mkdtemp(prefix="artifacts-", dir=os.getcwd())
    print("The artifacts will be in", options["artifacts_folder"])
  language: python
  if: not standalone_import
  basis: reproduced

deny-suspect-operators:
  action: >-
    find the operator at fault: keep one operator type at a time on Arm with `deny_list`, the least common ones first,
    and compile again until the failure goes away
  snippet: options["deny_list"] = "OPERATOR"  # an ONNX operator's name, or a TFLite builtin code
  language: python
  if: takes_options
  applies: {runtime: [onnxrt, tflite]}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

infer-shapes-before-import:
  action: run ONNX shape inference on the model, whose inputs must have fixed sizes, and compile the new file
  snippet: |
    # Writes {{ model_file.fixed_file or "model_shapes.onnx" }}, with all the weights in it, and overwrites any file of that name.
    import onnx
    model = onnx.shape_inference.infer_shapes(onnx.load({{ model_path }}))
    onnx.save(model, {{ model_file.fixed_file or "model_shapes.onnx" }})
  language: python
  if: may_be_onnx
  applies: {runtime: onnxrt}
  basis: inferred

native-backtrace:
  action: run the script in gdb to get a backtrace, which names the function that crashed, and give tidldiag that log
  snippet: gdb -batch -ex run -ex bt --args python3 your_script.py 2>&1 | tee backtrace.log
  basis: inferred

check-compile-programs:
  action: check that the programs in the `tidl_tools` folder exist and are executable, and that none lacks a library
  snippet: |
    ls -l "$TIDL_TOOLS_PATH"/*.out "$TIDL_TOOLS_PATH"/device_config.cfg
    ldd "$TIDL_TOOLS_PATH"/*.out | grep 'not found'
  check: true
  basis: inferred

put-tools-on-library-path:
  action: put the `tidl_tools` folder first on the library path, and compile again from the same shell
  snippet: export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
  basis: inferred

compile-on-avx-machine:
  action: compile on an x86 PC whose processor has AVX and AVX2. The command lists which of them this PC has
  snippet: grep -o -w -E 'avx2?' /proc/cpuinfo | sort -u
  basis: inferred

deny-last-nodes:
  action: >-
    put the model's last nodes, such as a detector's box decoding, on the deny list, so that they run on Arm. If the
    compile still fails, add earlier nodes too
  snippet: options["deny_list:layer_name"] = "first_node, second_node"
  language: python
  applies: {sdk: ">=8.5", runtime: [onnxrt, tflite]}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

find-last-layer:
  action: >-
    compile with `debug_level` 2, which prints each layer as it starts, and look up the last layer in
    `tempDir/*layer_info.txt` of the artifacts folder
  snippet: options["debug_level"] = 2
  language: python
  if: takes_options
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

# A runtime does not pass its `debug_level` on to the calibration program, which reads only its configuration file.
trace-calibration-program:
  action: >-
    find the layer at fault by running the calibration program again with its trace on, which overwrites files in
    `tempDir`. Look up the last layer that it starts in `tempDir/*layer_info.txt`
  snippet: |
    config=$(ls -t {{ options.artifacts_folder or "path/to/artifacts" }}/tempDir/*qunat_stats_config.txt | head -n 1)
    traced=$(mktemp) && sed 's/^debugTraceLevel.*/debugTraceLevel = 2/' "$config" > "$traced"
    (cd "$TIDL_TOOLS_PATH" && ./PC_dsp_test_dl_algo.out "s:$traced")
  if: takes_options
  basis: inferred

shrink-feature-maps:
  action: >-
    compile with a batch size of 1, a smaller input and 8-bit tensors; if that works, increase one of the three at a
    time
  snippet: options["tensor_bits"] = 8
  language: python
  variants:
    - {if: not takes_options, snippet: "# In the import configuration, set numParamBits and numFeatureBits to 8."}
  basis: inferred

check-host-memory:
  action: >-
    see whether the kernel killed the process for lack of memory; if it did, compile one model at a time, or add RAM or
    swap
  snippet: sudo dmesg -T | grep -i -E 'out of memory|killed process'
  basis: inferred

# Back-ports and a legacy branch keep the old layout in 11.2, so the snippet looks at the checkout.
compile-known-model:
  action: >-
    compile TI's example models, which may download them and empties their folders under `model-artifacts`; if they
    fail too, the fault is in the installation and not in your model
  snippet: |
    cd edgeai-tidl-tools
    if [ -d runtimes/examples ]; then
        cd runtimes/examples/python/basic_example && python3 basic_example.py --compile
    else  # before 11.2; for TFLite, use tfl/tflrt_delegate.py
        cd examples/osrt_python/ort && python3 onnxrt_ep.py -c
    fi
  if: takes_options
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/2e8523c/runtimes/examples/python/basic_example/README.md

pass-tools-path:
  action: >-
    export `TIDL_TOOLS_PATH` as the absolute path of your SoC's `tidl_tools` folder, and pass it as `tidl_tools_path`
  snippet: |
    import os
    options["tidl_tools_path"] = os.environ["TIDL_TOOLS_PATH"]
  language: python
  if: takes_options
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

join-subgraph-outputs:
  action: >-
    join several outputs with a Concat of at most 24 inputs inside the model, and divide the result in your application
  basis: reproduced

narrow-wide-node:
  action: >-
    write the node as two levels of smaller nodes, so that no Concat has more than 24 inputs and no Split has more than
    16 outputs; the results stay the same
  basis: reproduced

trace-standalone-import:
  action: import again with `debugTraceLevel` 2 in the import configuration, which prints each layer as it starts
  snippet: debugTraceLevel = 2
  language: text
  if: standalone_import and not sdk_is("legacy")
  basis: inferred

export-finite-weights:
  action: >-
    export a checkpoint whose weights are all finite, and in which no BatchNormalization has a negative variance; this
    code names the weights at fault
  if: may_be_onnx
  snippet: |
    import numpy as np, onnx
    graph = onnx.load({{ model_path }}).graph
    variances = {node.input[4] for node in graph.node if node.op_type == "BatchNormalization"}
    for weight in graph.initializer:
        values = onnx.numpy_helper.to_array(weight)
        if not np.isfinite(values).all() or weight.name in variances and values.min() < 0:
            print(weight.name)
  language: python
  basis: reproduced

feed-finite-frames:
  action: calibrate with real, finite frames that are prepared as in training; this code checks a frame
  snippet: |
    import numpy as np
    print(frame.dtype, frame.min(), frame.max(), np.isfinite(frame).all())
  language: python
  basis: reproduced

add-conversion-layers:
  action: if the process used the CPU and printed nothing for minutes, let TIDL add its conversion layers
  snippet: options["advanced_options:add_data_convert_ops"] = 3
  language: python
  if: takes_options
  basis: reproduced

name-existing-outputs:
  action: >-
    if the importer printed nothing for minutes, give `outDataNamesList` the names of the graph's last nodes, without `:0`
  basis: reproduced
