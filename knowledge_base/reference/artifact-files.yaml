# The files of an artifacts folder.

# A runtime's subgraph is `<stem>` with each of these endings.
network_ending: _tidl_net.bin
io_ending: _tidl_io_1.bin
node_list: allowedNode.txt
metadata: onnxrtMetaData.txt
metadata_needed: ">=9.0"  # Some folders of 8.x have it, but when it came is not known.
work_folder: tempDir
graph: graphvizInfo.txt
layer_list_ending: .layer_info.txt  # After the name of a network file.
calibration_ending: qunat_stats_config.txt  # TI spells it so.

# A packaged model has its artifacts in a folder of their own.
package_folder: artifacts
package_settings: param.yaml
session_names: {onnxrt: onnxrt, tflitert: tflite, tidlrt: tidlrt}
# Operators that TFLite names otherwise.
onnx_operators: [Conv, Gemm, MatMul, MaxPool]
tflite_operators: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, MAX_POOL_2D]

# What `graphvizInfo.txt` says around the reason for which a node stays on Arm.
reason_noise:
  - 'Layer \d+ - op type \w+, '
  - '\s*--\s*(\[[\w./-]+, \d+\]|file info).*'
  - ',?\s*Node name\s*-.*'
  - '\s*--- (layer type -|Tflite layer type) .*'
  - '^\[[A-Z ]+\] [A-Z]+:\s*'
  - "^(TIDL )?ALLOWLISTING( LAYER CHECK)?\\s*(:|--)\\s*(\\w+ '[^']*':\\s*)?"

# What the names of the two files hold that the importer of AM57x writes, in TI's examples.
am57x_network: tidl_net
am57x_weights: tidl_param

# The files of a TVM model, each under any of its names and with how it starts. edgeai-benchmark adds `.evm` or `.pc`.
tvm:
  library: {names: [deploy_lib.so], starts: "7f454c46"}
  graph: {names: [deploy_graph.json], starts: "7b"}
  parameters: {names: [deploy_params.params, deploy_param.params], starts: "b79c04054f8de5f7"}
tvm_suffixes: ["", .evm, .pc]
elf_machines: {62: pc, 183: board}

# What a failed copy or download leaves in place of a file, by how it starts.
stand_ins:
  lfs_pointer: 'version https://git-lfs'
  web_page: '\s*<(?i:!doctype|html|head|\?xml)'
  server_error: '\s*(?:[45]0\d\b:? [A-Z]|Not Found|\{\s*"(?:error|message|detail)")'
  archive: '\x1f\x8b\x08|PK\x03\x04|\xfd7zXZ'
  apple_double: '\x00\x05\x16\x07'
  zeros: '\x00+\Z'

contents:
  nothing: is empty
  lfs_pointer: is a Git LFS pointer, not the file itself
  web_page: is a web page, not the file itself
  server_error: is a server's error message, not the file itself
  archive: is a compressed archive, not the file itself
  apple_double: holds macOS metadata, not the file itself
  zeros: starts with nothing but zeros
  network: holds a network, which belongs in the network file
  io: holds an io descriptor, which belongs in the io file
  other: does not hold what its name says
