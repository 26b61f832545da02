summary: TI's script does not know the value of SOC
title: TI's script does not accept the value of `SOC`
title_if:
  - if: bad.value
    title: TI's script does not accept `SOC={{ bad.value }}`
severity: error
when:
  bad: soc_invalid
explains: [run_exited, setup_fallout, script_not_sourced]
subjects: bad.value
causes:
  - summary: the value of `SOC` is not one of the names that the script knows
    confidence: certain
    because: >-
      TI's scripts accept only a few names. Older tags need lower case, and know fewer devices (`am67a` came with
      `09_02_06_00`)
    fixes:
      - use: export-soc
        action: >-
          set `SOC` to `am68pa` for TDA4VM, `am68a` for TDA4VL or TDA4AL, `am69a` for TDA4VH, `am67a` for TDA4AEN, `am62a`
          or `am62`, and run the script again
examples:
  fires:
    - log: Invalid SOC TDA4VH defined. Allowed values are
      line: 1
      says: export SOC=am69a
    - log: SOC shell var not set correctly(). Set
      line: 1
  silent:
    - log: SOC=am69a
