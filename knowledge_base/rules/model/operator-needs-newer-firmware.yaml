summary: nodes stay on Arm only because of the C7x firmware version
title: TIDL leaves {{ ops | listing(5) or "some nodes" }} on Arm only because it compiles for an older C7x firmware
severity: info
severity_if:
  error: nothing
  warning: split and split.percent < 25
when:
  nodes:
    kind: node_on_arm
    where: {reason: {contains: [c7x_firmware_version, if firmware version, in firmware version, for firmware version]}}
    all: true
also:
  firmware: firmware_version
  split: {kind: offload, cite: false}
  nothing: {kind: offload, where: {offloaded: 0}}
let:
  ops: nodes | map(attribute="op") | distinct
  rewrites: nodes | map(attribute="rewrite") | distinct
supersedes: [nothing-offloaded]
subjects: ops
causes:
  - summary: >-
      these tools support the operator, but the firmware that `advanced_options:c7x_firmware_version` names does not
    confidence: certain
    because: '{{ (nodes | map(attribute="statement") | distinct)[:3] | join("; ") }}'
    evidence:
      - if: firmware
        because: this compile is for firmware `{{ firmware.version }}`
      - if: firmware and firmware.version.count("_") != 3
        because: TIDL takes a version that is not of the form `11_02_04_00` to be older than every firmware
    fixes:
      - action: >-
          if the board already runs the firmware of these tools, set `advanced_options:c7x_firmware_version` to that
          version, in the form `11_02_04_00`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: >-
          if the board runs older firmware, replace its firmware and libraries with those of these tools by running TI's
          `update_target.sh`, and reboot. Then set `advanced_options:c7x_firmware_version` to that version, and compile
          again. Never name a newer firmware than the board runs
        if: compiling or host != "pc"
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/10_01_04_00/docs/version_compatibility_table.md
      - use: rewrite-operators
      - action: if the board must keep its firmware, leave the nodes on Arm, where they still run correctly
        basis: inferred
examples:
  fires:
    - log: |
        | C7x Firmware Version | 10_01_00_01 |
        | Node | Node Name | Reason |
        | Neg  | rope/Neg  | NEG is not supported with the current c7x_firmware_version |
      line: 3
      says: [Neg on Arm only because, "`10_01_00_01`"]
    - log: |
        | C7x Firmware Version | 11.2 |
        | C7x | 0 | 0 |
        | CPU | 1 | x |
        | Node | Node Name | Reason |
        | Log  | scale     | Log is not supported with the current c7x_firmware_version |
      line: 5
      says: ["error:", not of the form]
    - log: |
        | Node | Node Name | Reason |
        | HardSwish | act | HardSwish is not supported with the current c7x_firmware_version |
      line: 2
      says: "HardSigmoid"
  silent:
    - log: "| C7x Firmware Version | 10_01_00_01 |"
