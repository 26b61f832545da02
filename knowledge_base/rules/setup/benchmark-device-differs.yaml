summary: edgeai-benchmark's device is not that of the tools
title: edgeai-benchmark is set to `{{ clash.value }}`, but `TIDL_TOOLS_PATH` names the tools of another device
severity: error
when:
  clash: {kind: benchmark_device_differs, where: {value: {lacks: "{"}}}
explains: [aftermath, benchmark_device_differs]
causes:
  - summary: "`target_device` in the settings differs from the device that the start script was given"
    confidence: likely
    because: each device has its own tools, in a folder of its name
    fixes:
      - action: give the start script the same device as `target_device`, in a new shell
        snippet: ./run_benchmarks_pc.sh {{ clash.value }}
        basis: inferred
examples:
  fires:
    - log: "AssertionError: found target_device in settings: AM62A but it does not seem to match tidl_tools path: /srv/AM68A/tidl_tools"
      line: 1
  silent:
    - log: "target_device : AM62A"
