summary: the program maps or copies more of an OpenVX object than it holds
title: a part of a tensor was asked for that lies outside the tensor
title_if:
  - {if: not is_tensor, title: more bytes of a user data object were asked for than it holds}
severity: error
when:
  failure: {kind: vx_error, where: {message: {starts_with: [Invalid view parameter, Invalid offset or size parameter]}}}
also:
  is_tensor: {kind: vx_error, where: {message: {contains: view, same_as: failure.message}}, cite: false}
unless:
  - {level: error, origin: [tidl, openvx], before: failure}
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the end of the patch is past the tensor's size in that dimension, or is not after its start
    confidence: likely
    if: is_tensor
    because: OpenVX checks each dimension of a patch against the sizes that `vxCreateTensor` was given
    fixes:
      - action: map the tensor with the sizes with which it was created; `vxQueryTensor` gives them as `VX_TENSOR_DIMS`
        basis: reproduced
  - summary: the object was created with a smaller size than that of the structure which is read from it
    confidence: likely
    if: not is_tensor
    because: TIDL maps a whole `tivxTIDLJ7Params`, which is larger than the io file and changes between releases
    fixes:
      - action: >-
          give `vxCreateUserDataObject` the `sizeof` of the whole structure, and build the program with the headers of the
          SDK that runs it
        basis: reproduced
  - summary: the program gives TIDL-RT a negative `net_capacity`, as `ftell` returns for a file that it cannot read
    confidence: possible
    if: not is_tensor and runtime not in ("onnxrt", "tflite", "tvm")
    because: TIDL-RT maps that many bytes for the network
    fixes:
      - {action: "check that the network file was opened, and set `net_capacity` to its length", basis: reproduced}
examples:
  fires:
    - log: "0.42s: VX_ZONE_ERROR: [ownTensorCheckSizes:305] Invalid view parameter(s) in dimension: 0"
      line: 1
      says: VX_TENSOR_DIMS
    - log: |
        0.42s: VX_ZONE_ERROR: [vxMapUserDataObject:495] Invalid offset or size parameter
        Segmentation fault (core dumped)
      line: 1
      says: sizeof
  silent:
    - log: "0.42s: VX_ZONE_ERROR: [tivxMapTensorPatch:789] Invalid tensor reference"
