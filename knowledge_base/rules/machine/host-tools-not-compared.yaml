summary: "`doctor` cannot tell whether the PC's tools suit the board"
title: "`doctor` could not tell whether the release of the PC's tools is the one that the board needs"
title_if:
  - if: gap.what == "soc"
    title: "`doctor` could not tell whether the PC's tools are for the board's SoC"
severity: info
inconclusive: true
when:
  gap: tools_not_compared
unless: [tools_differ_from_board, artifacts_described]
let:
  needs_patch_release: gap.what == "sdk" and host_tools.tools and target.choices and not target.tag
collect:
  - action: >-
      give the board's whole SDK version, because TI's compatibility table gives the tag {{ target.choices | listing(word="or") }}
    snippet: tidldiag doctor --sdk YOUR_SDK  # such as 11.02.01.03
    if: needs_patch_release
  - action: compare the board with artifacts that these tools compiled, because artifacts record their release and SoC
    snippet: tidldiag doctor --script | ssh root@your-board sh | tidldiag your_artifacts/ -
    if: not needs_patch_release
examples:
  fires:
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/tools/AM68A/tidl_tools [host 1]
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am68-sk,ti,j721s2, [board 1]
        tidldiag-doctor: board-label from=file-name name=vision_apps value=libtivision_apps.so.9.2.0 [board 2]
      line: 1
      first: false
      says: the release of the PC's tools
    - log: "tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 1]"
      line: 1
      soc: "am68a"
      first: false
      says: "for the board's SoC"
  silent:
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/bin/AM68A/09_02_06_00/tidl_tools [host 1]
        tidldiag-doctor: board-label from=device-tree name=compatible value=ti,am68-sk,ti,j721s2, [board 1]
        tidldiag-doctor: board-label from=file-name name=vision_apps value=libtivision_apps.so.9.2.0 [board 2]
