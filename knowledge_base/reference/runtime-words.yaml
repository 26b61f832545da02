# How advice names the parts of the runtime.

# What runs a network, by `host`.
places:
  board: {engine: the C7x, runtime: the board's firmware}
  pc: {engine: host emulation, runtime: the runtime on the PC}

# By the kind of an event.
layer_stages: {layer_started: in, layer_initialised: while setting up, layer_sized: while setting up}
calls: {alg_alloc_failed: algAlloc, alg_init_failed: algInit}

# The name in the memory record table of each on-chip memory, and each C7x's name in a device tree.
pools: {L2: L2, L3: L3/MSMC, MSMC: L3/MSMC}
c7x_devices: [64800000.dsp, 65800000.dsp, 66800000.dsp, 67800000.dsp, 7e000000.dsp, 7e200000.dsp]
# The format of the models that each runtime takes.
model_formats: {onnxrt: ONNX, tflite: TFLite}
# How each kind of program turns on TIDL's errors and its line for each layer.
trace_settings:
  onnxrt: the option `debug_level` 2
  tflite: the option `debug_level` 2
  test_program: "`debugTraceLevel = 2` in the configuration file"
  tidlrt: "`traceLogLevel` 2 in `sTIDLRT_Params_t`"
  unknown: the option `debug_level` 2 (in C, `traceLogLevel` 2)
