summary: Linux reports that a remote core has crashed
title: Linux reports that the core `{{ failure.device }}` has crashed
about: |
  TIDL runs on a DSP: the C7x, or a C66x on AM57x. The line from Linux does not say what the core was doing. On a
  SoC that has both kinds, such as TDA4VM, the DSP that crashed may be one that TIDL does not use.
severity: error
severity_if: {info: 'not failure.device.endswith(".dsp") and failure.role not in failing_roles'}
tells: symptom
when:
  failure: {kind: rproc_crashed, where: {device: {present: true}}}  # A reworded line may be about another core.
explains:
  - {kind: [aftermath, runtime_fallout, rproc_queue_full]}
  - {kind: rproc_crashed, where: {device: {same_as: failure.device}}}
collect:
  - use: read-core-traces
  - use: reboot-after-hang
  - use: c7x-log
  - use: doctor-on-board
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        [  911.002310] k3-dsp-rproc 64800000.dsp: K3 DSP rproc 64800000.dsp crashed
      line: 2
      says: ["`64800000.dsp` has crashed", trace0]
    - log: "[  911.002310] remoteproc remoteproc2: crash detected in 40800000.dsp: type mmufault"
      line: 1
    - log: "[  911.002310] remoteproc remoteproc0: crash detected in 41000000.r5f: type watchdog"
      line: 1
      says: "info: Linux reports"
  silent:
    - log: "[  911.002310] remoteproc remoteproc0: stopped remote processor 64800000.dsp"
