summary: harmless warnings from ONNX Runtime
title: ONNX Runtime's warnings about {{ remarks | map(attribute="topic") | listing }} are harmless
severity: info
when:
  remarks: {kind: ort_remark, all: true}
causes:
  - summary: ONNX Runtime reports on its own housekeeping
    confidence: certain
    because: working runs print these lines too
    fixes:
      - action: ignore these lines, or show only ONNX Runtime's errors
        snippet: onnxruntime.set_default_logger_severity(3)
        language: python
        basis: inferred
examples:
  fires:
    - log: "[W:onnxruntime:, graph.cc:3490 CleanUnusedInitializersAndNodeArgs] Removing initializer 'bn1.count'. It is not used by any node and should be removed from the model."
      line: 1
      says: unused initializers
    - log: '[W:onnxruntime:Default, device_discovery.cc:164 DiscoverDevicesForPlatform] GPU device discovery failed: ReadFileContents Failed to open file: "/sys/class/drm/card0/device/vendor"'
      line: 1
      says: GPU discovery
    - log: "[E:onnxruntime:Default, env.cc:251 ThreadMain] pthread_setaffinity_np failed for thread: 40, index: 0, mask: {1, }, error code: 22"
      line: 1
      says: "info: ONNX Runtime's warnings about thread affinity"
  silent:
    - log: "[W:onnxruntime:, graph.cc:108 MergeShapeInfo] Error merging shape info for output. 'heat' source:{1,4} target:{1,2}."
