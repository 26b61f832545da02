summary: TIDL uses the first C7x in place of one that the SoC does not have
title: "`{{ notice.option }}` is {{ notice.value }}, which is not a C7x of this SoC, so TIDL used the first one"
severity: info
when:
  notice: core_option_replaced
subjects: notice.option
causes:
  - summary: the option is outside this SoC's range; the results are right, but the model shares the first C7x
    confidence: certain
    because: C7x cores are counted from 1
    fixes:
      - {action: "leave `{{ notice.option }}` out, or give the number of a C7x that exists", basis: inferred}
examples:
  fires:
    - log: "TIDL_RT_OVX: WARNING: Invalid core number specified - 3 , expected core number is 1. Defaulting to 1."
      line: 1
      says: "info: `core_number` is 3"
  silent:
    - log: "TIDL_RT_OVX: ERROR: Invalid core number specified - 3 , expected core number is 1"
