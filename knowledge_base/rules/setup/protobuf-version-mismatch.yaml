summary: protobuf is not a version that the installed packages can use
title: the installed protobuf is too {{ clash.installed }} for a package that uses it
severity: error
when:
  clash: protobuf_mismatch
if: tidl_involved or not traceback_shown
explains: [aftermath]
causes:
  - summary: the version of protobuf does not fit a package such as onnx or caffe2onnx
    confidence: possible
    evidence:
      - if: clash.installed == "new"
        because: protobuf 4 and later refuse code that an old protobuf compiler generated, and some of TI's tags do not pin it
      - if: clash.installed == "old"
        because: the package was generated for a later protobuf than the installed one
      - if: tidl_involved
        then: likely
        because: this run uses TI's scripts
    fixes:
      - action: install the version of protobuf that TI pins, which is 3.20.3 (3.19.4 up to tools 9.0)
        if: not clash.needs_major
        snippet: python3 -m pip install protobuf==3.20.3
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt
      - action: >-
          keep TI's protobuf 3.20, and install an older release of the package in the last frame of the traceback. For
          onnx, TI pins 1.13.0 for tools 9.1 to 10.0, and 1.14.0 from tools 10.1
        if: clash.needs_major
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
