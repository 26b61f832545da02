summary: TI's set-up script cannot tell the processor's type
title: TI's set-up script stopped, because it could not tell the processor's type
severity: error
when:
  refused: host_processor_named
also:
  announced: {kind: host_unsupported, before: refused, near: 2}
if: refused.value not in ["aarch64", "arm64", "armv7l", "i686", "i386", "arm"]
supersedes: [compile-needs-x86]
explains: [setup_fallout, setup_download_failed, setup_install_failed, run_exited, other_error, complaint]
causes:
  - summary: the script asks `uname -p`, which answers "unknown" on Debian and in many containers
    confidence: likely
    because: the PC is fine if `uname -m` prints `x86_64`
    fixes:
      - action: replace `uname -p` with `uname -m` in the script, and run it again
        snippet: sed -i 's/uname -p/uname -m/' setup*.sh
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/setup.sh
examples:
  fires:
    - log: |
        Processor Architecture must be x86_64 or aarch64
        Processor Architecture "unknown" is Not Supported
      line: 2
  silent:
    - log: Processor Architecture "armv7l" is Not Supported
