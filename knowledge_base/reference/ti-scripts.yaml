# A traceback frame whose path holds one of these is in TI's Python code, or in a project that is built on it.
[/edgeai, edgeai-, edgeai_, tidl, jai_benchmark, onnxrt_ep.py, tflrt_delegate.py]
