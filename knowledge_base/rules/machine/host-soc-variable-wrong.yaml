summary: the variable `SOC` is not set, or does not fit the tools
title: "`SOC` is not set in this shell"
title_if:
  - if: setting.kind == "host_soc_unknown"
    title: "`SOC` is set to `{{ setting.value }}`, which is not the name of a SoC"
  - if: setting.kind == "host_soc_differs"
    title: "`SOC` is set to `{{ setting.value }}`, but the tools in `TIDL_TOOLS_PATH` are for {{ setting.tools }}"
severity: error
severity_if: {warning: not setting.value or host == "board"}
when:
  setting:
    - host_soc_unknown
    - host_soc_differs
    - {kind: machine_variable, where: {name: SOC, value: {present: false}}}
also:
  older_name: {kind: machine_variable, where: {name: DEVICE, value: [j7, am62, am62a]}, cite: false}
if: setting.value or not (older_name or tools_set_by_runner)
causes:
  - summary: the shell was not set up for the SoC of your board
    confidence: certain
    because: TI's scripts read `SOC`, but the tools folder alone decides for which SoC a model is compiled
    fixes:
      - use: export-soc
        if: setting.kind != "host_soc_differs"
      - use: source-environment-script
        action: >-
          set `SOC` and the tools folder together for the SoC of your board, with TI's `setup_env.sh` (from tag
          `10_01_03_00`)
      - use: run-setup-script
        with: {purpose: get the tools for the SoC of your board}
        if: setting.kind == "host_soc_differs"
examples:
  fires:
    - log: |
        tidldiag-doctor: variable name=SOC value=am68a [host 1]
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 2]
        tidldiag-doctor: tools-label from=device_config.cfg name=DEVICE_NAME value=0 [host 3]
      line: 1
      says: "error: `SOC` is set to `am68a`, but the tools in `TIDL_TOOLS_PATH` are for J721E"
    - {log: "tidldiag-doctor: variable name=SOC value=- [host 1]", line: 1, says: "warning: `SOC` is not set"}
    - {log: "tidldiag-doctor: variable name=SOC value=am86a [host 1]", line: 1, says: not the name}
  silent:
    - log: |
        tidldiag-doctor: variable name=SOC value=J721S2 [host 1]
        tidldiag-doctor: tools-folder state=ok path=/srv/tools/AM68A/tidl_tools [host 2]
