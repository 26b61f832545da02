summary: TIDL crashes while it loads a network or runs a frame
title: the program crashed ({{ crash.signal }}) while TIDL loaded or ran the network
title_if:
  - {if: not tidl_ran, title: "the program crashed ({{ crash.signal }}) after OpenVX started on the PC"}
  - {if: copying, title: "the program crashed ({{ crash.signal }}) while TIDL copied an {{ part.part }} tensor"}
  - {if: in_frame, title: "the program crashed ({{ crash.signal }}) while TIDL ran a frame"}
  - {if: loading, title: "the program crashed ({{ crash.signal }}) while TIDL loaded the network"}
about: |
  TIDL trusts its network file, its io file and the program's buffers, so a fault in any of them gives only a crash. On
  a PC it catches the signal and shuts its memory down, so `MEM: Deinit` just before the crash is no sign of a clean end.
severity: error
tells: symptom
if: not compiling and not sdk_is("legacy") and (in_frame or loading or test_program_run or closed and host == "pc")
when:
  crash: {kind: crash, where: {signal: [SIGSEGV, SIGABRT, SIGFPE]}}
also:
  step:
    kind: [subgraph_create, network_file_mapped, subgraph_created, subgraph_invoke, subgraph_invoked, frame_part]
    before: crash
  part: {kind: frame_part, before: crash, cite: false}
  closed: {kind: vx_stopped, before: crash, cite: false}
  alive: {kind: object_leaked, before: closed}
let:
  in_frame: step.kind in ("subgraph_invoke", "frame_part")
  loading: step.kind in ("subgraph_create", "network_file_mapped")
  copying: step.kind == "frame_part" and step.part != "network"
  own_buffers: runtime not in ("onnxrt", "tflite", "tvm") and not test_program_run
unless:
  - {level: error, origin: [tidl, openvx, runtime], before: crash}
  - {kind: [subgraph_deleted, tidlrt_example_started, cpp_terminate], before: crash, near: 12}
  - {kind: [layer_sized, layer_initialised, layer_started], before: crash, near: 10}
explains: [aftermath]
causes:
  - summary: the program shut OpenVX down while it still had a handle or a graph, and then used that object
    confidence: likely
    if: alive and not runtime in ("onnxrt", "tflite", "tvm")
    because: line {{ alive.line }} shows an object that was still in use when OpenVX stopped
    fixes:
      - {action: delete every handle and release every graph before you call `appDeInit`, basis: reproduced}
  - summary: the program's {{ part.part }} buffer is smaller than the tensor that it declares
    confidence: likely
    if: copying and own_buffers
    because: TIDL copies the whole tensor, so a buffer of bytes that is declared as float is read far past its end
    fixes:
      - action: allocate each buffer with the tensor's number of elements times the size of its `elementType`
        basis: inferred
  - summary: the configuration file names the wrong network file or io file, or has the two swapped
    confidence: possible
    if: test_program_run and not in_frame
    because: the test program reads both files without checking what they hold
    fixes:
      - action: >-
          set `netBinFile` to the `*_net.bin` and `ioConfigFile` to the `*_io_1.bin` of one compile; if you copied them,
          compare their sizes with those of the originals
        basis: reproduced
  - summary: the network file and the io file are from different compiles, or one of them is cut short
    confidence: possible
    if: not loading
    because: the io file gives the size of each tensor buffer, and TIDL never compares it with the network
    evidence:
      - {if: in_frame and not own_buffers, then: likely, because: "the runtime, and not your code, makes the buffers"}
      - {if: artifacts_are_whole, then: possible, because: the folder that you gave is complete}
    fixes:
      - use: copy-final-artifacts
  - summary: "`inData` names an image that is not a 24-bit BMP file, or `inFileFormat` does not fit the file"
    confidence: possible
    if: test_program_run and not in_frame and not loading
    because: without OpenCV, the test program trusts the header of every file that ends in `.bmp`
    fixes:
      - {action: "save each image as a 24-bit BMP file, or give raw data with `inFileFormat` 1", basis: inferred}
  - summary: the network file is cut short or damaged, or is not from the same compile as the io file
    confidence: likely
    if: loading
    because: TIDL follows the offsets in the file without checking its length
    evidence:
      - {if: artifacts_are_whole, then: possible, because: the folder that you gave is complete}
    fixes:
      - use: copy-final-artifacts
  - summary: the program passes fewer tensors than the network has, or a buffer that is null, freed or too small
    confidence: possible
    if: own_buffers and not loading and not copying
    because: "`TIDLRT_invoke` reads one tensor for each input and output of the io file, and checks none of them"
    fixes:
      - action: take the number, sizes and types of the tensors from the io file, and pass one buffer for each that stays allocated during the frame
        basis: inferred
  - summary: the program sets a `targetPriority` above 7
    confidence: possible
    if: (own_buffers or test_program_run) and not in_frame
    because: TIDL-RT uses the priority as an index into a table of eight targets, without a check
    fixes:
      - {action: set `targetPriority` to a number from 0 to 7, basis: inferred}
  - summary: the crash came after the last frame, when an object was released twice or used after its release
    confidence: possible
    if: closed and not in_frame and not loading
    because: the lines of the shut-down come before the crash, but TIDL also prints them when it catches a crash
    fixes:
      - {action: release each session or handle once and do not use it afterwards, basis: inferred}
collect:
  - use: give-the-artifacts
  - {use: show-hidden-errors, if: not copying}
  - use: c7x-log
examples:
  fires:
    - log: |
        TIDL_RT_OVX: Running Graph ...
        TIDL_RT_OVX : Reformat input Buffer
        Segfault in TIDL-RT!. Calling appMemDeinit
      line: 3
      says: [copied an input tensor, "likely: the program's input buffer", elementType]
    - log: |
        libtidl_onnxrt_EP loaded 0x2a41c0
        *******   In TIDL_subgraphRtInvoke  ********
        MEM: Deinit ... Done !!!
        Segmentation fault (core dumped)
      line: 4
      says: [ran a frame, "likely: the network file and the io file"]
      omits: [shut-down, targetPriority]
    - log: |
        TIDL_RT_OVX: Mapping network file... Done 912000 bytes
        Segmentation fault (core dumped)
      line: 2
      says: [loaded the network, cut short, targetPriority]
    - log: |
        Processing config file #0 : run_lanes.txt
        Segmentation fault (core dumped)
      line: 2
      says: [netBinFile, debugTraceLevel]
    - log: |
        The hard limit is 10240
        TIDL_RT_OVX: Ran TIDL graph ... Done.
        MEM: Deinit ... Done !!!
        Segmentation fault (core dumped)
      line: 4
      says: [fewer tensors, released twice]
    - log: |
        The hard limit is 10240
        MEM: Deinit ... Done !!!
        Segmentation fault (core dumped)
      line: 3
      says: ["after OpenVX started on the PC", "different compiles"]
    - log: |
        The soft limit is 10240
        0.31s: VX_ZONE_INFO: [tivxInit:152] Initialization Done !!!
        0.42s: VX_ZONE_ERROR: [ownObjectDeInit:171] Is graph use failed, index: 0
        MEM: Deinit ... Done !!!
        Segmentation fault (core dumped)
      line: 5
      says: before you call `appDeInit`
  silent:
    - log: |
        ===== [Quantization & Calibration for subgraph_0 Started] =====
        *******   In TIDL_subgraphRtInvoke  ********
        Segmentation fault (core dumped)
