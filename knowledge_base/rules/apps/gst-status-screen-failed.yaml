summary: edgeai-gst-apps cannot draw its status screen
title: edgeai-gst-apps cannot draw its status screen in this terminal
severity: error
when:
  fault: {contains: "_curses.error:"}
if: tidl_involved
explains: [gst_fallout, aftermath]
causes:
  - summary: the terminal is too small, or the application runs without a terminal
    confidence: likely
    because: the screen is drawn with curses, and has nothing to do with the model
    fixes:
      - action: start the application with `-n`, which turns the screen off
        snippet: ./app_edgeai.py -n your_config.yaml
        basis: inferred
examples:
  fires:
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/utils.py", line 190, in report
        _curses.error: addwstr() returned ERR
      line: 2
  silent:
    - log: "[UTILS] [lanes] Time for 'dl-inference':  8.10 ms (avg  8.02 ms)"
