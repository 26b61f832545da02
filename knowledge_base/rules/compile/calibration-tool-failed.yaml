summary: the calibration program crashes or cannot start
title: the calibration program failed
title_if:
  - if: end.signal
    title: the calibration program was ended by {{ end.signal }}
  - if: not_started
    title: the calibration program could not be started
  - if: end.exit
    title: the calibration program exited with status {{ end.exit }}
about: |
  The compiler calibrates by running the network in a separate program, `PC_dsp_test_dl_algo.out`. The number in the
  message is a raw wait status: 35584 is a segmentation fault, 34304 an abort, 35072 a kill and 32512 "not found".
severity: error
tells: symptom
when:
  failure: calibration_tool_failed
also:
  died: {kind: crash, before: failure, near: 10}
  absent: {kind: compile_tool_not_found, before: failure}
  fixed_point: {contains: Fixed-point Calibration Iteration, before: failure, near: 6, cite: false}
  image: {contains: "Error in reading ", before: failure, near: 4}
let:
  end: wait_status(failure.status)
  not_started: end.exit in (126, 127)
  failed_in_run: not not_started and end.signal not in ("SIGKILL", "SIGILL", "SIGINT", "SIGTERM")
supersedes: [file-not-readable, test-app-reports-failure, compile-crashed, command-ended-by-signal]
explains: [aftermath, import_error, dataflow_info_missing]
causes:
  - summary: an image in the list that `inData` names does not exist at that path, or is not an image
    confidence: likely
    if: image
    because: line {{ image.line }} names the image; the calibration program runs in its own folder, where a relative path starts
    fixes:
      - action: in the list, write the absolute path of one existing image on each line, and import again
        basis: reproduced
  - summary: >-
      `PC_dsp_test_dl_algo.out` or one of its libraries is missing from the `tidl_tools` folder, or it is not executable
    confidence: likely
    if: not_started
    because: "{{ failure.status }} is the shell's exit status {{ end.exit }}, for a program that it cannot run"
    fixes:
      - use: check-compile-programs
      - use: put-tools-on-library-path
        if: not absent
      - use: download-tools-again
  - summary: the path of the `tidl_tools` folder has a space, a bracket or another character that the shell treats specially
    confidence: possible
    if: end.exit == 127
    because: TIDL gives that path to a shell without quotes, and the shell then finds no program although it is there
    fixes:
      - action: move the `tidl_tools` folder to a path without such characters, and set `tidl_tools_path` to the new path
        basis: reproduced
  - summary: the PC ran out of memory
    confidence: likely
    if: end.signal == "SIGKILL"
    because: "{{ failure.status }} means SIGKILL, which the kernel sends when a machine or container has no memory left"
    fixes:
      - use: check-host-memory
  - summary: the CPU, or the virtual machine, lacks the AVX instructions that the tools use
    confidence: likely
    if: end.signal == "SIGILL"
    because: "{{ failure.status }} means an illegal instruction"
    fixes:
      - use: turn-off-avx
      - use: compile-on-avx-machine
  - summary: the shared memory in `/dev/shm` is full
    confidence: possible
    if: end.signal == "SIGBUS"
    because: "{{ failure.status }} means a bus error, which a full `/dev/shm` can cause; Docker gives it only 64 MB"
    fixes:
      - action: give the container more shared memory, by adding `--shm-size=4096m` to `docker run`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/run_docker.sh
  - summary: the detection prototxt lacks `num_classes`, or gives it the value 0
    confidence: likely
    if: prototxt_used and end.signal == "SIGFPE"
    because: SIGFPE is an integer division by zero, and TIDL's detection layer divides by the number of classes
    fixes:
      - action: in the prototxt's `detection_output_param`, set `num_classes` to the number of classes of the model
        basis: reproduced
  - summary: a layer's output is NaN, because of the model's weights or the calibration frames
    confidence: possible
    if: fixed_point and end.signal == "SIGSEGV"
    because: the program ran every layer in floating point, and NaN crashes it when it counts values in fixed point
    fixes:
      - use: export-finite-weights
      - use: feed-finite-frames
  - summary: the stand-alone importer's calibration data is missing, or is not in the form that the configuration states
    confidence: possible
    if: standalone_import and failed_in_run
    because: the calibration program is the first to read the frames that `inData` names
    fixes:
      - action: check `inData`, `inFileFormat` and `numFrames` in the import configuration, and use absolute paths
        basis: inferred
  - summary: host emulation fails on one of the model's layers
    confidence: possible
    if: failed_in_run
    because: the program runs the imported network layer by layer, and this line does not say where it stopped
    fixes:
      - use: deny-suspect-operators
      - use: compile-known-model
  - summary: a user, or the time limit of a job, stopped the calibration program
    confidence: likely
    if: end.signal in ("SIGINT", "SIGTERM")
    because: that signal comes from outside the program
    fixes:
      - action: compile again and let the compile finish; calibration can take hours
        basis: inferred
collect:
  - {use: trace-calibration-program, if: failed_in_run}
  - {use: trace-standalone-import, if: standalone_import and failed_in_run}
  - use: doctor-on-host
examples:
  fires:
    - log: |
        -------- Running Calibration in Float Mode to Collect Tensor Statistics --------
        Segmentation fault (core dumped)
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 35584 -- [tidl_import_core.cpp, 702]
        [TIDL Import]  ERROR: Failed to run Calibration - Failed in function: tidlRunQuantStatsTool -- [tidl_import_core.cpp, 1800]
      line: 3
      says: [SIGSEGV, layer_info]
      omits: [out of memory, debug_level]
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 33792"
      line: 1
      says: [SIGILL, TIDL_RT_AVX_REF=0]
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 32512"
      line: 1
      says: [could not be started, ldd, has a space]
      omits: deny_list
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 35072"
      line: 1
      says: "likely: the PC ran out of memory"
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 256
      line: 2
      says: ["exited with status 1", "inFileFormat"]
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 34560"
      line: 1
      says: "--shm-size"
    - log: "[TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 2"
      line: 1
      says: "let the compile finish"
    - log: |
        Number of OD backbone nodes = 61
        Floating point exception
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 34816
      line: 3
      says: "likely: the detection prototxt lacks `num_classes`"
    - log: |
        ------------------ Fixed-point Calibration Iteration [1 / 5]: ------------------
        Segmentation fault
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 35584
      line: 3
      says: [output is NaN, variance, finite frames]
    - log: |
        Error in reading day/0001.bmp
        [TIDL Import]  ERROR: Failed to run calibration pass, system command returned error: 256
      line: 2
      says: "likely: an image in the list"
  silent:
    - log: "-------- Running Calibration in Float Mode to Collect Tensor Statistics --------"
