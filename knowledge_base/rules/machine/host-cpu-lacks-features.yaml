summary: the PC's processor lacks instructions that TIDL's emulation uses
title: the processor lacks {{ features | map(attribute="name") | map("upper") | listing }}, which TIDL uses on a PC
severity: error
severity_if: {warning: host == "board"}
when:
  features: {kind: host_cpu_feature, where: {state: absent}, all: true}
unless:
  - {kind: machine_variable, where: {name: TIDL_RT_AVX_REF, value: "0"}}
causes:
  - summary: the processor is old, or the virtual machine hides these instructions
    confidence: certain
    because: calibration and host emulation then die with `Illegal instruction`
    fixes:
      - use: turn-off-avx
      - use: use-avx2-processor
examples:
  fires:
    - {log: "tidldiag-doctor: cpu name=avx2 state=absent [host 1]", line: 1, says: [lacks AVX2, TIDL_RT_AVX_REF=0]}
  silent:
    - log: |
        tidldiag-doctor: cpu name=avx2 state=absent [host 1]
        tidldiag-doctor: variable name=TIDL_RT_AVX_REF value=0 [host 2]
