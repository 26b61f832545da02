summary: files of the tools are missing or empty
title: the tools folder has no usable {{ names | code | listing }}
severity: warning
severity_if: {error: needed and host != "board"}
when:
  files:
    - {kind: machine_file_missing, where: {role: host}, all: true}
    - {kind: machine_file, where: {role: host, state: empty, name: {lacks: graphVisualiser}}}
let:
  names: files | map(attribute="name") | list
  needed: files | rejectattr("purpose", "eq", "tflite") | list
  only_link: names == ["libvx_tidl_rt.so.1.0"]
subjects: names
causes:
  - summary: the link that TI's set-up script makes is missing
    confidence: likely
    if: only_link
    because: an archive that was unpacked by hand does not have it, and some ways of copying lose links
    fixes:
      - use: link-runtime-library
  - summary: the download or the unpacking of the tools did not finish, or a copy left files out
    confidence: likely
    if: not only_link
    because: TI's set-up script downloads quietly, so a failure is easy to miss
    evidence:
      - if: not needed
        because: only TFLite models need these files
    fixes:
      - use: download-tools-again
examples:
  fires:
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 1]
        tidldiag-doctor: file name=libvx_tidl_rt.so state=ok [host 2]
        tidldiag-doctor: listed subject=tools [host 3]
      line: 1
      says: ["error: the tools folder has no usable `libvx_tidl_rt.so.1.0`, `device_config.cfg`"]
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 1]
        tidldiag-doctor: file name=libvx_tidl_rt.so state=ok [host 2]
        tidldiag-doctor: file name=device_config.cfg state=ok [host 3]
        tidldiag-doctor: file name=PC_dsp_test_dl_algo.out state=ok [host 4]
        tidldiag-doctor: file name=ti_cnnperfsim.out state=ok [host 5]
        tidldiag-doctor: file name=tidl_model_import_onnx.so state=ok [host 6]
        tidldiag-doctor: file name=libtidl_onnxrt_EP.so state=ok [host 7]
        tidldiag-doctor: file name=tidl_model_import_tflite.so state=ok [host 8]
        tidldiag-doctor: file name=libtidl_tfl_delegate.so state=ok [host 9]
        tidldiag-doctor: listed subject=tools [host 10]
      line: 1
      says: "ln -s"
  silent:
    - log: |
        tidldiag-doctor: tools-folder state=ok path=/srv/tidl_tools [host 1]
        tidldiag-doctor: listed subject=tools [host 14]
