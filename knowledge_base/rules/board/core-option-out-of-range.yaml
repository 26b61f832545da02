summary: an option names a C7x that the SoC does not have
title: "the option `{{ failure.option }}` is {{ failure.value }}, which is not the number of a C7x of this SoC"
severity: error
when:
  failure: core_option_refused
subjects: failure.option
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: "`{{ failure.option }}` is outside the range that this SoC allows"
    confidence: certain
    because: C7x cores are counted from 1
    evidence:
      - {if: failure.limit == 1, because: TIDL has only one C7x on this SoC}
      - {if: failure.limit > 1, because: "the highest number that is allowed here is {{ failure.limit }}"}
    fixes:
      - action: set `{{ failure.option }}` to the number of a C7x that exists, or leave the option out
        snippet: options[{{ failure.option }}] = 1
        language: python
        if: takes_options
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: "TIDL_RT_OVX: ERROR: Invalid core number specified - 0 , please specify 1 <= coreNum <= 4"
      line: 1
      says: ["options['core_number'] = 1", allowed here is 4]
    - log: "TIDL_RT_OVX: ERROR: Invalid coreStartIdx specified - 2 , expected coreStartIdx is 1"
      line: 1
      says: [core_start_idx, only one]
  silent:
    - log: core_number = 2
