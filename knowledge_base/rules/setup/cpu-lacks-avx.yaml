summary: the PC's processor lacks instructions that TIDL's emulation uses
title: TIDL's PC tools died on an illegal instruction, probably because the processor lacks AVX2
title_if:
  - if: lacking
    title: TIDL's PC tools died on an illegal instruction, because the processor lacks {{ lacking.name | upper }}
severity: error
applies: {host: pc}
when:
  crash: {kind: crash, where: {signal: SIGILL}}
also:
  lacking: {kind: host_cpu_feature, where: {state: absent}}
  # The script lists this feature last.
  listed: {kind: host_cpu_feature, where: {name: fma}, cite: false}
if: (tidl_ran or application_started or ti_script_started or is_guess) and not sdk_is("legacy") and (lacking or not listed)
supersedes: [host-cpu-lacks-features]
explains: [aftermath, {origin: tidl, level: error, after: crash, near: 8}]
causes:
  - summary: the processor, or the virtual machine, does not offer AVX, AVX2 or FMA
    confidence: likely
    because: host emulation uses these instructions, and old processors, some virtual machines and emulated x86 lack them
    evidence:
      - if: lacking
        then: certain
        because: "`doctor` does not find {{ lacking.name | upper }} among the processor's features"
    fixes:
      - use: turn-off-avx
      - use: use-avx2-processor
collect:
  - use: doctor-on-host
    action: check whether the processor has AVX2 and FMA; the check changes nothing
examples:
  fires:
    - log: |
        Running TIDL in PC emulation mode to collect Activations range for each layer
        Illegal instruction (core dumped)
      line: 2
      says: TIDL_RT_AVX_REF=0
    - log: |
        Running TIDL in PC emulation mode to collect Activations range for each layer
        Illegal instruction (core dumped)
        tidldiag-doctor: cpu name=avx2 state=absent [host 1]
      line: 2
      says: "certain: the processor"
    - log: |
        kim@lab:~/ort$ python3 onnxrt_ep.py -c
        Illegal instruction (core dumped)
      line: 2
      says: AVX
  silent:
    - log: Illegal instruction (core dumped)
