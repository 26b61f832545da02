summary: the PC's processor lacks instructions that TIDL's emulation uses
title: TIDL's PC tools died on an illegal instruction, probably for lack of AVX
severity: error
applies: {host: pc}
when:
  crash: {kind: crash, where: {signal: SIGILL}}
also:
  started: {kind: vx_started, cite: false}
if: (tidl_ran or started) and not sdk_is("legacy")
explains: [aftermath, {origin: tidl, level: error, after: crash, near: 8}]
causes:
  - summary: the processor, or the virtual machine, does not offer AVX or AVX2
    confidence: likely
    because: host emulation uses AVX by default; old processors, some virtual machines and emulated x86 have none
    fixes:
      - action: see whether the processor has it, and turn it off in the emulation, which is then slower
        snippet: |
          grep -o 'avx[0-9a-z_]*' /proc/cpuinfo | sort -u
          export TIDL_RT_AVX_REF=0
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/run_set_env.sh
      - action: if it still dies, pass the host's processor through to the virtual machine, or use a PC with AVX2
        basis: inferred
examples:
  fires:
    - log: |
        Running TIDL in PC emulation mode to collect Activations range for each layer
        Illegal instruction (core dumped)
      line: 2
      says: TIDL_RT_AVX_REF=0
  silent:
    - log: Illegal instruction (core dumped)
