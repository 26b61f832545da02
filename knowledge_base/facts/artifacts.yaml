# What an artifacts folder shows. Without one, each of these is false.
artifacts_given:
  about: an artifacts folder was given
  any: artifacts_described
artifacts_give_reasons:
  about: the artifacts say why nodes stay on Arm, and the report lists those reasons
  any: {kind: artifact_node, where: {reason: {present: true}}}
artifacts_release_fits:
  about: the artifacts are for the release that is to load them
  match: {kind: artifacts_release_compared, where: {outcome: same}}
artifacts_soc_fits:
  about: the artifacts are for the SoC that is to run them
  match: {kind: artifacts_soc_compared, where: {outcome: same}}
artifacts_fit:
  about: the artifacts are for both that release and that SoC
  is: artifacts_release_fits and artifacts_soc_fits
artifact_faults_found:
  about: a file of the artifacts is missing, damaged or from another compile, or was not checked
  any:
    - kind: [artifacts_unfinished, artifact_inaccessible, artifact_replaced, artifact_wrong_length, artifact_damaged,
             artifacts_mixed, artifact_not_checked]
    - {kind: artifact_missing, where: {role: [network, io]}}
artifacts_are_whole:
  about: the network and io files are there, have their full length and belong together
  is: artifacts_given and not artifact_faults_found
artifacts_soc_was_compared:
  about: something other than the artifacts names the SoC that is to run them
  any: artifacts_soc_compared
artifacts_are_for_a_board:
  about: the evidence or the user names a board as the place where the artifacts are to run
  is: host == "board" or board_checked or (host != "pc" and (target.name or artifacts_soc_was_compared))
