summary: a setting is newer than the tools
title: "`{{ fault.key }}` is newer than the tools of {{ release.name }}, which ignore a key that they do not know"
title_if:
  - if: fault.since
    title: TI does not document `{{ fault.key }}` for {{ release.name }}, so these tools probably ignore it
severity: warning
subjects: fault.key
when:
  fault: setting_too_new
causes:
  - summary: the setting came with a later release
    confidence: likely
    because: TIDL skips an unknown key without a message
    evidence:
      - if: fault.after
        because: tools {{ fault.after }} do not have it yet
      - if: fault.since
        because: TI first documents it for tools {{ fault.since }}
    fixes:
      - action: remove the key. To use it, you need newer tools, and on the board the SDK that matches them
        basis: inferred
examples:
  fires:
    - {options: {"advanced_options:batch_mode": 1}, sdk: "9.2", location: "advanced_options:batch_mode", says: "10_00_02_00"}
    - {options: {bias_calibration_factor: 0.1}, sdk: "11_02_04_00", location: bias_calibration_factor, says: not have it}
  silent:
    - {options: {"advanced_options:batch_mode": 1}, sdk: "10.0"}
    - {options: {"advanced_options:batch_mode": 0}, sdk: "9.2"}
