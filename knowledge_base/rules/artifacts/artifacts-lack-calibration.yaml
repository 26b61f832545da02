summary: the network file was never calibrated
title: "`{{ networks[0].file }}` has no calibration ranges, so it cannot give right results"
severity: error
when:
  networks: {kind: artifact_network, where: {is_calibrated: 0, bits: {not: 32}}, all: true}
explains:
  - {kind: aftermath, origin: [tidl, openvx, runtime]}
  - kind: [crash, run_exited, network_fallout, gst_fallout]
causes:
  - summary: calibration failed or did not finish when the model was compiled
    confidence: likely
    because: the header of the network file says that the ranges of its tensors were not stored
    fixes:
      - use: compile-into-new-folder
      - use: feed-all-calibration-frames
examples:
  fires:
    - events:
        - {kind: artifact_network, origin: artifacts, location: a_tidl_net.bin,
           fields: {file: a_tidl_net.bin, sdks: "9.2", bits: 8, has_plan: 1, is_calibrated: 0}}
      location: a_tidl_net.bin
  silent:
    - events: [{kind: artifact_network, origin: artifacts, fields: {sdks: "9.2", bits: 8, is_calibrated: 1}}]
