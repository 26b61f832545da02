summary: TI's script does not know the value of SOC
title: TI's script does not accept {% if bad.value %}`SOC={{ bad.value }}`{% else %}this value of `SOC`{% endif %}
severity: error
when:
  bad: soc_invalid
explains: [aftermath, archive_missing, tar_gave_up, tools_folder_missing]
subjects: bad.value
causes:
  - summary: the name is not on the script's list
    confidence: certain
    because: it takes only a few names, in lower case, and older tags know fewer devices (`am67a` came with 09_02_06_00)
    fixes:
      - action: >-
          use `am68pa` for TDA4VM, `am68a` for TDA4VL or TDA4AL, `am69a` for TDA4VH, `am67a` for TDA4AEN, `am62a` or
          `am62`, then source the script again
        snippet: |
          {% for id, entry in ref.socs.items() if entry.tools_soc and bad.value | lower in [id] + entry.aliases %}
          export SOC={{ entry.tools_soc }}
          {% else %}
          export SOC=YOUR_SOC
          {% endfor %}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
examples:
  fires:
    - log: Invalid SOC TDA4VH defined. Allowed values are
      line: 1
      says: export SOC=am69a
    - log: SOC shell var not set correctly(). Set
      line: 1
  silent:
    - log: SOC=am69a
