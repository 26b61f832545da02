summary: the PC's tools are for another SoC or SDK than the board's
title: the PC's tools are release `{{ clash.tools }}`, but the board runs {{ clash.board }}
title_if:
  - if: clash.what == "soc"
    title: the PC's tools are for {{ ref.socs[clash.tools].name }}, but the board is {{ ref.socs[clash.board].name }}
severity: error
severity_if: {warning: is_back_port and not board_checked}
when:
  clash: tools_differ_from_board
let:
  is_back_port: clash.tools in target.back_ports
causes:
  - summary: the tools were set up for another board, or from another tag
    confidence: likely
    because: a board loads only artifacts that were compiled with the tools for its own SoC and SDK
    evidence:
      - if: is_back_port
        because: "`{{ clash.tools }}` suits {{ clash.board }} only after that tag's `update_target.sh` has run on the board"
    fixes:
      - use: recompile-with-target-tag
      - {use: recompile-with-matching-tools, if: not target_tag}
examples:
  fires:
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/bin/AM68A/11_01_06_00/tidl_tools [host 1]
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am68-sk,ti,j721s2, [board 1]
        tidldiag-doctor: board-label from=file-name name=vision_apps value=libtivision_apps.so.9.2.0 [board 2]
      line: 1
      says: [runs SDK 9.2, 09_02_06_00]
    - log: "tidldiag-doctor: tools-folder state=ok path=/srv/tools/AM62A/tidl_tools [host 1]"
      line: 1
      soc: "am68a"
      says: ["tools are for AM62A", "compatibility table"]
  silent:
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/bin/AM68A/09_02_06_00/tidl_tools [host 1]
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am68-sk,ti,j721s2, [board 1]
        tidldiag-doctor: board-label from=file-name name=vision_apps value=libtivision_apps.so.9.2.0 [board 2]
