summary: TIDL ignores an invalid flow control value
title: TIDL ignores the flow control value {{ warning.value }}
severity: info
when:
  warning: flow_control_ignored
causes:
  - summary: the flow control option has a value that TIDL does not know, so the run continues without it
    confidence: certain
    because: TIDL accepts only the values 0, 1 and 12
    fixes:
      - {action: "leave out the option `advanced_options:flow_ctrl`, or set it to 0, 1 or 12", basis: inferred}
examples:
  fires:
    - log: "WARNING : Invalid flow control 4 given. Available options are 0, 1 & 12. It will be ignored"
      line: 1
  silent:
    - log: "****** tidlDelegate::Invoke ******"
