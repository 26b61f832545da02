summary: Linux reports that a DSP has crashed
title: Linux reports that the DSP `{{ failure.device }}` has crashed
about: |
  TIDL runs on a DSP: the C7x, or a C66x on AM57x. The line from Linux does not say what the DSP was doing. On a
  SoC that has both kinds, such as TDA4VM, the DSP that crashed may be one that TIDL does not use.
severity: error
tells: symptom
when:
  failure: {kind: rproc_crashed, where: {device: {present: true}}}  # A reworded line may be about another core.
explains:
  - {kind: [aftermath, runtime_fallout]}
  - {kind: rproc_crashed, where: {device: {same_as: failure.device}}}
collect:
  - action: >-
      before you reboot, save the trace buffers of the remote cores, which may hold the DSP's last lines. This command
      only prints them
    snippet: tail -n 100 /sys/kernel/debug/remoteproc/remoteproc*/trace0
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
  silent:
    - log: "[  911.002310] remoteproc remoteproc0: crash detected in 5c00000.r5f: type watchdog"
