summary: the model runs without an error, but is slower than expected
aliases: [speed, performance, latency, fps, too slow, slow inference, low fps]
about: >-
  A model is usually slow because some or all of it runs on Arm. Work through the steps in order, and stop when one
  explains the time. Measure on the board, because host emulation on the PC is slow and says nothing about the speed of
  the C7x. In the Python snippets, `session` is your ONNX Runtime session, `feed` holds its inputs, and `options` holds
  its TIDL options.
steps:
  - action: >-
      Check that TIDL is used at all. ONNX Runtime falls back to the CPU, and still gives correct results, when it lacks
      the TIDL provider or cannot find the artifacts. tidldiag reports such a run as `degraded`. If the board has no
      tidldiag, save the output of the script, and give that file to tidldiag on the PC.
    snippet: tidldiag run -- python3 your_script.py
    basis: inferred
  - action: >-
      See which nodes run on Arm, and why. A fully offloaded model has one subgraph. Each further subgraph adds copies
      between Arm and the C7x. After a compile, `tempDir/runtimes_visualization.svg` in the artifacts folder shows the
      real partition.
    snippet: tidldiag model.onnx --soc YOUR_SOC --sdk YOUR_SDK
    basis: inferred
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/faq.md
  - action: >-
      If nodes stay on Arm, let tidldiag rewrite those that it can, and compile the new file. Also set the option
      `max_num_subgraphs` to 16, because nodes that do not fit into the allowed subgraphs run on Arm.
    snippet: tidldiag fix model.onnx -o model_fixed.onnx
    basis: inferred
  - action: >-
      Time the model alone, with `debug_level` 0. Leave out the creation of the session, the first run, and your
      pre-processing and post-processing. If the model alone is fast, the time goes into your application.
    snippet: |
      import time
      session.run(None, feed)  # the first run is not timed
      start = time.perf_counter()
      for _ in range(50):
          session.run(None, feed)
      print(f"{(time.perf_counter() - start) / 50 * 1000:.1f} ms for each frame")
    language: python
    basis: tested
  - action: >-
      Split the time of one run with the time stamps of TI's runtime, after you export `TIDL_RT_PERFSTATS=1`. `proc` is
      the time on the C7x, and `copy_in` and `copy_out` are the copies of each subgraph's tensors. The rest of `run` is
      the time of the nodes on Arm.
    snippet: |
      stamps = session.get_TI_benchmark_data()
      for key in stamps:
          if key.startswith("ts:") and key.endswith("_start"):
              print(key[3:-6], (stamps[key[:-6] + "_end"] - stamps[key]) / 1e6, "ms")
    language: python
    basis: inferred
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/ort/onnxrt_ep.py
  - action: >-
      If the copies take long, let the C7x convert the inputs and outputs, as TI's examples do, and compile again.
    snippet: options["advanced_options:add_data_convert_ops"] = 3
    language: python
    basis: inferred
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  - action: >-
      If the time is on the C7x, run on the board with `debug_level` 1, which prints the `Layer Cycles` of each layer.
      At 1 GHz, a million cycles are 1 ms. Look up the output tensors of the slowest layers in
      `tempDir/*layer_info.txt`, and change the nodes that write them.
    snippet: options["debug_level"] = 1
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      Compile with 8 bits, which is the fastest precision. For a model with a large input, also let TIDL process the
      feature maps in parts. Check the accuracy again afterwards.
    snippet: |
      options["tensor_bits"] = 8
      options["advanced_options:high_resolution_optimization"] = 1
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  - action: >-
      On an SoC with several C7x cores (J784S4, J742S2 or J722S), from SDK 9.0, compile the model to divide each frame
      among several C7x cores.
    snippet: |
      options["advanced_options:inference_mode"] = 2
      options["advanced_options:num_cores"] = 2  # up to 4 on J784S4
    language: python
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
