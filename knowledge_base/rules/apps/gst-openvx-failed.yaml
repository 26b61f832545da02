summary: OpenVX fails under a TI GStreamer element
title: the OpenVX graph of `{{ failure.element or 'a TI element' }}` failed, and this line does not say why
title_if:
  - {if: is_context, title: "`{{ failure.element or 'a TI element' }}` could not start OpenVX, and this line does not say why"}
severity: error
tells: consequence
when:
  failure:
    kind: gst_plugin_error
    where:
      message:
        contains: [Context creation failed, common initialization, Graph verification, Graph processing, Graph creation,
                   process graph, graph failed, queue failed, schedule configuration]
also:
  is_context:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: [Context creation, common initialization]}}
    cite: false
  is_running:
    kind: gst_plugin_error
    where: {message: {same_as: failure.message, contains: [processing, process graph, Wait graph, Schedule graph, queue failed]}}
    cite: false
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the remote cores are not running TI's OpenVX firmware, or the program is not run as root
    confidence: possible
    if: is_context
    because: OpenVX opens the shared heap, and a channel to every remote core, as it starts
    fixes:
      - use: run-as-root
      - use: restore-edgeai-overlay
  - summary: the remote core refused the element's format or size, or is short of memory
    confidence: possible
    if: not is_context and not is_running
    because: the core checks the node when the graph is verified, and prints its reason only in its own log
    fixes:
      - action: try the element alone, with NV12 video of an even width and height, while no other video program runs
        basis: inferred
  - summary: a remote core has hung in this run or in an earlier one
    confidence: possible
    because: a core does not recover from an exception or a killed process
    fixes:
      - use: reboot-the-board
collect:
  - {use: doctor-on-board, if: is_context}
  - {use: remote-core-states, if: is_context}
  - use: c7x-log
    action: run the pipeline again while the remote log is shown, and give tidldiag all of it, with the `VX_ZONE` lines
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxsimo gsttiovxsimo.c:310:gst_modules_init:<tiovxsimo0> Context creation failed with error: -7", line: 1, says: could not start OpenVX}
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxsiso gsttiovxsiso.c:310:gst_modules_init:<tiovxsiso0> Graph verification failed -10", line: 1}
  silent:
    - log: Graph verification failed
