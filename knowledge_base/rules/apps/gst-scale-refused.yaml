summary: "`tiovxmultiscaler` cannot scale by this factor"
title: "`tiovxmultiscaler` cannot shrink the video to less than a quarter"
title_if:
  - {if: failure.direction == "up", title: "`tiovxmultiscaler` cannot enlarge the video"}
severity: error
when:
  failure: gst_scale_refused
explains: [gst_fallout, gst_app_error, aftermath]
causes:
  - summary: the hardware scaler only shrinks, and by a factor of 4 at most
    confidence: certain
    because: the size in the caps after the element is outside that range
    fixes:
      - action: scale in two stages, each by 4 or less
        if: failure.direction == "down"
        snippet: "tiovxmultiscaler ! video/x-raw,width=640,height=360 ! tiovxmultiscaler ! ..."
        language: text
        basis: inferred
      - action: ask the source for a higher resolution, or enlarge the video on Arm with `videoscale`
        if: failure.direction == "up"
        basis: inferred
examples:
  fires:
    - {log: "0:00:02.104000000   911 0x2f1a40 ERROR tiovxmultiscaler gsttiovxmultiscaler.c:310:gst_init_module:<tiovxmultiscaler0> Multiscaler does not support downscaling by a factor > 4", line: 1}
    - {log: Multiscaler does not support upscaling, line: 1, says: videoscale}
  silent:
    - log: "[MULTI-SCALER-MODULE] Unable to create output array!"
