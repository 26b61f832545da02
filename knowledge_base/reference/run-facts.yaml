# The values that a rule's `applies` may ask for, besides an SDK and a SoC, and how a report words each.
runtime: {onnxrt: ONNX Runtime, tflite: TFLite, tvm: TVM, tidlrt: TIDL-RT, tidl-api: the TIDL API}
host: {pc: a PC, board: the board}
mode: {compile: a compile, inference: inference}
