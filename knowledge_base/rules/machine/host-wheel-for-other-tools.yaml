summary: TI's ONNX Runtime and the tools are from different releases
title: TI's onnxruntime was downloaded for release `{{ wheel.release }}`, but the tools are release `{{ wheel.tools }}`
title_if:
  - if: wheel.wanted
    title: TI's onnxruntime is version {{ wheel.version }}, but the tools `{{ wheel.tools }}` come with {{ wheel.wanted }}
severity: warning
severity_if: {error: wheel.wanted and host != "board"}
when:
  wheel: host_wheel_differs
causes:
  - summary: the set-up script of another tag replaced only the wheels, or only the tools
    confidence: likely
    because: the script keeps a wheel of the same version, and it can keep the tools of an earlier set-up
    fixes:
      - use: install-ti-runtime
      - use: download-tools-again
examples:
  fires:
    - log: |
        tidldiag-doctor: runtime name=onnxruntime build=ti path=/opt/env/onnxruntime [host 1]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=- in=/opt/env [host 2]
        tidldiag-doctor: tools-folder state=ok path=/srv/tools/J722S/tidl_tools [host 3]
        tidldiag-doctor: tools-label from=version.txt name=BRANCH value=REL.TIDL.11.02.17.00 [host 4]
      line: 2
      says: "error: TI's onnxruntime is version 1.15.0, but the tools `11_02_17_00` come with 1.23.0"
  silent:
    - log: |
        tidldiag-doctor: runtime name=onnxruntime build=ti path=/opt/env/onnxruntime [host 1]
        tidldiag-doctor: package name=onnxruntime_tidl version=1.15.0 release=11_02_04_00 in=/opt/env [host 2]
        tidldiag-doctor: tools-folder state=ok path=/srv/tools/J721E/tidl_tools [host 3]
        tidldiag-doctor: tools-label from=version.txt name=BRANCH value=REL.TIDL.11.02.04.00 [host 4]
