summary: protobuf is not a version that the installed packages can use
title: the installed protobuf is too {{ clash.installed }} for a package that uses it
severity: error
when:
  clash: protobuf_mismatch
also:
  frame: {kind: traceback_frame, cite: false}
if: tidl_ran or in_ti_script or not frame
explains: [aftermath]
causes:
  - summary: protobuf and a package such as onnx or caffe2onnx are out of step
    confidence: possible
    because: >-
      {% if clash.installed == "new" %}protobuf 4 and later refuse code that an old protoc generated, and some of TI's
      tags do not pin it{% else %}the package was generated for a later protobuf than this one{% endif %}
    evidence:
      - if: tidl_ran or in_ti_script
        then: likely
        because: this run uses TI's scripts
    fixes:
      - action: install the version that TI pins{% if clash.installed == "new" %} (up to tools 9.0, 3.19.4){% endif %}
        if: '"runtime_version" not in clash.text'
        snippet: python3 -m pip install protobuf==3.20.3
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
      - action: >-
          keep TI's protobuf 3.20, and go back to an older release of the package in the traceback's last frame; for
          onnx, TI pins 1.13.0 for tools 9.1 to 10.0 and 1.14.0 for 10.1 and 11.0
        if: '"runtime_version" in clash.text'
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 25, in <module>
        TypeError: Descriptors cannot be created directly.
      line: 2
      says: [too new, protobuf==3.20.3]
    - log: "ImportError: cannot import name 'runtime_version' from 'google.protobuf' (/opt/env/google/protobuf/__init__.py)"
      line: 1
      omits: pip install
  silent:
    - log: |
        File "/srv/shop/orders_pb2.py", line 25, in <module>
        TypeError: Descriptors cannot be created directly.
