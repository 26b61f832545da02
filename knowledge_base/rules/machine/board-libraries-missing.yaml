summary: the board's image lacks TIDL's libraries
title: the board has no usable {{ files | map(attribute="name") | code | listing }} in `/usr/lib`
severity: warning
severity_if: {error: needed and host != "pc"}
when:
  files:
    - {kind: machine_file_missing, where: {role: board}, all: true}
    - {kind: machine_file, where: {role: board, state: [empty, unreadable], name: {contains: [tidl, tivision, rpmsg]}}}
let:
  needed: files | rejectattr("purpose", "in", ["onnxrt", "tflite"]) | list
subjects: files | map(attribute="name") | list
causes:
  - summary: the image is not TI's Edge AI or ADAS image, or an update of the libraries did not finish
    confidence: likely
    because: these libraries come with those images, and must be from the same release as the C7x firmware
    evidence:
      - if: not needed
        because: only applications that use ONNX Runtime or TFLite need these files
    fixes:
      - use: use-one-sdk-release
examples:
  fires:
    - log: |
        tidldiag-doctor: board-label from=soc0 name=family value=J721E [board 1]
        tidldiag-doctor: listed subject=libraries [board 2]
      line: 2
      says: "error: the board has no usable `libvx_tidl_rt.so`"
  silent:
    - log: "tidldiag-doctor: file name=libvx_tidl_rt.so state=ok [board 1]"
