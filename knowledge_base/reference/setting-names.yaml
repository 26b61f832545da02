# Names in and around TIDL's settings.

# The keys under which TI's scripts keep a set of options in a file, with what the set is for.
groups: {runtime_options: compile, compile_options: compile, delegate_options: compile, provider_options: compile,
         infer_options: inference}

# The operators that TIDL merges into a layer of each type, if nothing else reads that layer's output. The merged layer
# is known by the last output.
merged_into:
  Conv: [BatchNormalization, Relu, Clip]
  BatchNormalization: [Relu]
  Add: [Relu]
  Gemm: [Relu]

# What TIDL adds to a tensor's name for a layer of its own making, as `layer_info.txt` shows it.
own_suffixes: (_netFormat|__\d+)+$

# The size of one value of raw calibration data, by `rawDataInElementType`.
raw_element_bytes: {"0": 1, "1": 1, "2": 2, "3": 2, "6": 4}
