summary: the TFLite delegate ignores a flow control value
title: the TIDL delegate ignores flow control {{ warning.value }}
severity: info
when:
  warning: flow_control_ignored
causes:
  - summary: the value is not one that the delegate knows, and the run goes on without it
    confidence: certain
    because: it accepts only 0, 1 and 12
    fixes:
      - {action: "remove `advanced_options:flow_ctrl`, or give it one of those values", basis: inferred}
examples:
  fires:
    - log: "WARNING : Invalid flow control 4 given. Available options are 0, 1 & 12. It will be ignored"
      line: 1
  silent:
    - log: "****** tidlDelegate::Invoke ******"
