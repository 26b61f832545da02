summary: a script's own figures show that TIDL ran no part of the model
title: the script measured no time in TIDL, so the whole model ran on the CPU
title_if:
  - if: figure.kind == "benchmark_subgraphs"
    title: the benchmark counted no TIDL subgraph, so the whole model ran on the CPU
tags: [cpu-fallback]
severity: warning
tells: symptom
when:
  figure:
    - {kind: benchmark_subgraphs, where: {subgraphs: 0}}
    - {kind: [tidl_time, processing_time], where: {milliseconds: {le: 0}}}
also:
  heading: {kind: runtime_statistics, before: figure, near: 4, cite: false}
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: figure}
  - {kind: [provider_unavailable, allowed_nodes_missing, provider_retried_on_cpu]}
  - {kind: offload, where: {offloaded: 0}}
  - {kind: [tidl_time, processing_time], where: {milliseconds: {gt: 0}}}
if: (heading or figure.kind != "processing_time") and soc != "am62"
causes:
  - summary: the runtime is not TI's build, and has no TIDL provider
    confidence: possible
    because: such a runtime runs the model on the CPU, and edgeai-benchmark then reports no subgraph
    if: figure.kind == "benchmark_subgraphs"
    evidence:
      - if: ti_onnxruntime_seen and runtime != "tflite"
        then: excluded
    fixes:
      - action: list ONNX Runtime's providers. If `TIDLExecutionProvider` is missing, `tidldiag doctor` says what to install
        snippet: python3 -c "import onnxruntime; print(onnxruntime.get_available_providers())"
        if: runtime != "tflite" and not host_checked
        check: true
        basis: inferred
  - summary: offload is turned off in the script's settings
    confidence: possible
    because: with `tidl_offload` set to false, the scripts run the model on the CPU on purpose
    fixes:
      - {action: set `tidl_offload` to true in the script's settings, basis: inferred}
  - summary: the artifacts folder is missing or incomplete, or TIDL accepted no node of the model
    confidence: possible
    because: the runtime then runs the model on the CPU, and says why only in the terminal's output
    fixes:
      - action: give tidldiag the model's artifacts folder, and the log of the compile that made it
        snippet: tidldiag compile.log path/to/artifacts
        check: true
        basis: inferred
collect:
  - use: run-under-tidldiag
  - use: doctor-on-host
examples:
  fires:
    - log: "SUCCESS:20260203-091240: benchmark results - {'infer_path': 'lanes', 'accuracy_top1%': 70.0, 'num_subgraphs': 0}"
      line: 1
      says: counted no TIDL subgraph
    - log: |
        TIDL Performance:
          Total time: 81.20 ms
          Processing time: 0.00 ms
      line: 3
      omits: not TI's build
    - {log: "subgraph_time  : 0.00 ms", line: 1}
  silent:
    - log: "SUCCESS:20260203-091240: benchmark results - {'infer_path': 'lanes', 'num_subgraphs': 2}"
    - log: "  TIDL processing time: 2.10 ms"
    - log: "Processing time: 0.00 ms"
