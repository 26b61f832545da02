summary: an option names a C7x that the SoC does not have
title: "`{{ failure.option }}` is {{ failure.value }}, which is not a C7x of this SoC"
severity: error
when:
  failure: core_option_refused
subjects: failure.option
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the option is out of range
    confidence: certain
    because: >-
      cores are counted from 1{% if failure.limit == 1 %}, and TIDL has only one here
      {%- elif failure.limit %}, and the highest allowed here is {{ failure.limit }}{% endif %}
    fixes:
      - action: set it to a core that exists, or leave it out
        snippet: options[{{ failure.option }}] = 1
        language: python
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
