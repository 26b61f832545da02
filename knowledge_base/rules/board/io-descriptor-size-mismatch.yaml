summary: the artifacts' io file is for another release or SoC
title: the io file of the artifacts has {{ failure.size }} bytes, which is not the size that this runtime expects
title_if:
  - if: is_other_release and target.name
    title: the artifacts were compiled for {{ own.name }}, but this runtime is from {{ target.name }}
  - if: failure.expected
    title: the io file of the artifacts has {{ failure.size }} bytes, but this runtime expects {{ failure.expected }}
about: |
  The io file is a copy of the structure `sTIDL_IOBufDesc_t`, whose size changes between releases and, from SDK 9.1 to
  11.1, with the SoC's number of C7x cores. It is checked before the network version. The application may carry on and
  return zeros.
severity: error
remakes: artifacts
when:
  failure: io_descriptor_refused
let:
  own: release_with_io_size(failure.size)
  wanted: release_with_io_size(failure.expected)
  is_too_small: failure.size < ref.artifact_layouts.io_layouts | min
  is_too_large: not own.name and failure.expected and failure.size > 500000 and failure.size > 1.5 * failure.expected
  is_changed: not is_too_small and not is_too_large and failure.size % 4 != 0
  is_other_release: own.name and wanted.name and not own.sdks | select("in", wanted.sdks) | list
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the io file is empty
    confidence: certain
    if: failure.size == 0
    because: its size is 0, so the compile or the copy did not finish
    fixes:
      - use: copy-final-artifacts
  - summary: the io file is cut short, or is only a Git LFS pointer
    confidence: likely
    if: failure.size and is_too_small
    because: no known release writes an io file as small as {{ failure.size }} bytes
    fixes:
      - use: copy-final-artifacts
  - summary: the io file was damaged while it was copied, as by a transfer in text mode that changes line endings
    confidence: likely
    if: is_changed and mode != "compile"
    because: every release writes an io file whose size is a multiple of 4 bytes
    fixes:
      - use: copy-artifacts-as-archive
  - summary: the program passes another file as the io file, as when the paths of the network and the io file are swapped
    confidence: likely
    if: is_too_large and mode != "compile"
    because: no known release writes an io file as large as {{ failure.size | size }}, but a network file is that large
    fixes:
      - {action: pass the `*_net.bin` as the network and the `*_io_1.bin` as the io file, basis: inferred}
  - summary: the model was compiled for another SDK version or SoC than this runtime's
    confidence: likely
    if: not is_too_small and not is_too_large and not is_changed and mode != "compile"
    because: the size of the io file depends on the tools that wrote it, and not on the model
    evidence:
      - {if: own.name, because: "the tools for {{ own.name }} write an io file of {{ failure.size }} bytes"}
      - {if: wanted.name, because: "the runtime of {{ wanted.name }} expects {{ failure.expected }} bytes"}
      - {if: is_other_release, then: certain}
      - {if: not own.name and wanted.name and failure.size % 512 == 0, then: possible}
      - if: own.name and wanted.name and not is_other_release
        because: >-
          from SDK 9.1 to 11.1 the size also depends on the SoC's number of C7x cores, so the tools may be of the right
          release but for another SoC
      - if: not own.name and failure.size > failure.expected
        because: the size has grown from release to release, so the tools are probably newer than the runtime
    fixes:
      - use: recompile-with-target-tag
      - {use: recompile-with-matching-tools, if: not target_tag}
      - use: restore-stated-sdk
      - use: download-zoo-model-for-board
  - summary: the io file was cut short while it was copied
    confidence: possible
    if: not own.name and not is_too_small and failure.size < failure.expected and mode != "compile"
    because: no known release writes an io file of {{ failure.size }} bytes
    evidence:
      - {if: failure.size % 512 == 0, then: likely, because: the size is a whole number of disk blocks}
    fixes:
      - use: copy-final-artifacts
  - summary: the importer and the runtime library come from different `tidl_tools` folders
    confidence: likely
    if: failure.size != 0 and mode == "compile"
    because: this compile wrote the io file itself, so the library that reads it must be from another release
    fixes:
      - use: use-one-tools-folder
collect:
  - use: board-versions
  - {use: give-the-artifacts, if: not is_other_release}
examples:
  fires:
    - log: |
        TIDL_RT_OVX: ERROR: Config file size (94616 bytes) does not match size of sTIDL_IOBufDesc_t (93976 bytes)
           41.207113 s:  VX_ZONE_ERROR:[tivxAddKernelTIDL:269] invalid values for num_input_tensors or num_output_tensors
        TIDL_RT_OVX: ERROR: Map of config object failed
      line: 1
      says: ["compiled for SDK 10.0 to 11.1, but this runtime is from SDK 9.2", --branch 09_02_06_00]
      omits: doctor
    - log: "TIDL_RT_OVX: ERROR: Config file size (189208 bytes) does not match size of sTIDL_IOBufDesc_t (94616 bytes)"
      line: 1
      says: [expects 94616, but for another SoC]
    - log: "TIDL_RT_OVX: ERROR: Config file size (378392 bytes) does not match size of sTIDL_IOBufDesc_t (380952 bytes)"
      line: 1
      says: ["11_02_16_00", "11_02_20_00"]
      omits: "11_02_04_00"
    - log: "TIDL_RT_OVX: ERROR: Config file size (130 bytes) does not match size of sTIDL_IOBufDesc_t (94616 bytes)"
      line: 1
      says: Git LFS
      omits: recompile
    - log: "TIDL_RT_OVX: ERROR: Config file size (2400128 bytes) does not match size of sTIDL_IOBufDesc_t (94616 bytes)"
      line: 1
      says: swapped
      omits: recompile
    - log: "TIDL_RT_OVX: ERROR: Config file size (65536 bytes) does not match size of sTIDL_IOBufDesc_t (94616 bytes)"
      line: 1
      says: "likely: the io file was cut short"
    - log: "TIDL_RT_OVX: ERROR: Config file size (0 bytes) does not match size of sTIDL_IOBufDesc_t (94616 bytes)"
      line: 1
      says: "certain: the io file is empty"
    - log: "TIDL_RT_OVX: ERROR: Config file size (94616 bytes) does not match size of sTIDL_IOBufDesc_t (93976 bytes)"
      line: 1
      says: [if you want SDK 10.1, "`--sdk` names SDK 10.1"]
      sdk: "10.1"
    - log: |
        ===== [Parsing Started] =====
        TIDL_RT_OVX: ERROR: Config file size (94616 bytes) does not match size of sTIDL_IOBufDesc_t (93976 bytes)
      line: 2
      says: "different `tidl_tools` folders"
    - log: |
        TIDL_RT_OVX: ERROR: Config file size (378395 bytes) does not match size of sTIDL_IOBufDesc_t (378392 bytes)
      line: 1
      says: text mode
  silent:
    - log: "TIDL_RT_OVX: Mapping config file ... Done. 93976 bytes"
