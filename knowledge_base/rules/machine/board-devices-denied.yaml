summary: the user may not open the device files that TIDL needs
title: this user may not open {{ names | code | listing }}, which TIDL needs
severity: error
severity_if: {warning: host == "pc"}
when:
  denied: {kind: [board_device, board_shared_heap], where: {state: denied}, all: true}
let:
  names: (denied | map(attribute="name") | distinct) + (denied | map(attribute="path") | distinct)
if: soc != "am62"
causes:
  - summary: only root may open these device files
    confidence: certain
    because: without them, an application fails at start-up, often with a segmentation fault
    fixes:
      - action: run your application as root; `sudo -E` keeps your environment variables
        snippet: sudo -E python3 your_script.py
        basis: inferred
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: heap name=vision_apps_shared-memories state=denied [board 2]
        tidldiag-doctor: device path=/dev/mem state=denied [board 3]
      line: 2
      says: "`vision_apps_shared-memories` and `/dev/mem`"
  silent:
    - log: "tidldiag-doctor: device path=/dev/mem state=usable [board 1]"
