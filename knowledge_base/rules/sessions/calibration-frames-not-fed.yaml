summary: the script ran fewer frames than the calibration needs
title: "{{ session.frames }} of {{ session.calibration_frames }} calibration frames were fed, so no network was written"
about: |
  TIDL gathers one calibration frame for each run of the session. It calibrates, and copies the network to the artifacts
  folder, only in the run whose number is `advanced_options:calibration_frames`. A script that stops before that run ends
  with no error. Only a quantized TFLite model with `quantization_scale_type` 3 needs no frames.
severity: error
when:
  session: {kind: session_ended, where: {task: compile}}
also:
  finished: {kind: run_finished, cite: false}
  raised: {kind: traceback, cite: false}
if: >-
  session.frames < session.calibration_frames and (session.is_over or finished and not raised)
  and not (session.runtime == "tflite" and session.scale_type == 3)
remakes: artifacts
explains: [{level: error, origin: [tidl, openvx, runtime]}, crash, run_exited]
causes:
  - summary: the script runs the model fewer times than `calibration_frames` says
    confidence: certain
    because: each run of the session is one frame, also when its input is a batch
    evidence:
      - {if: session.model, because: "the session is that of `{{ session.model }}`"}
      - {if: session.is_default, because: "`advanced_options:calibration_frames` is not set, so it is {{ session.calibration_frames }}"}
    fixes:
      - action: set the option to the number of frames that the script runs, and compile again
        if: session.frames and takes_options
        snippet: options["advanced_options:calibration_frames"] = {{ session.frames }}
        language: python
        basis: reproduced
      - action: run the session on {{ session.calibration_frames }} typical inputs after you create it, and compile again
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
examples:
  fires:
    - log: |
        tidldiag-session: begin runtime=onnxrt task=compile optimized=1 folder=/srv/lanes lines=1 [41.1 1]
        tidldiag-session: option advanced_options:calibration_frames=30 [41.1 2]
        tidldiag-session: frames 12 [41.1 0]
        tidldiag: the command finished with status 0
      line: 3
      says: [12 of 30 calibration frames, '"] = 12']
      first: false
  silent:
    - log: |
        tidldiag-session: begin runtime=onnxrt task=compile optimized=1 folder=/srv/lanes lines=0 [41.1 1]
        tidldiag-session: frames 20 [41.1 0]
        tidldiag: the command finished with status 0
    - log: |
        tidldiag-session: begin runtime=onnxrt task=compile optimized=1 folder=/srv/lanes lines=0 [41.1 1]
        tidldiag-session: frames 1 [41.1 0]
        tidldiag: the command was killed by SIGSEGV
    - log: |
        tidldiag-session: begin runtime=onnxrt task=inference optimized=1 folder=/srv/lanes lines=0 [41.1 1]
        tidldiag-session: frames 1 [41.1 0]
        tidldiag: the command finished with status 0
