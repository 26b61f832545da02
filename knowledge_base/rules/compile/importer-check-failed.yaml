summary: the importer aborts with protobuf's `CHECK failed`
title: the importer aborted with protobuf's `CHECK failed`, because it read past the end of a list in the model
title_if:
  - if: crowded
    title: >-
      the importer aborted because a subgraph takes at most {{ crowded.most }} {{ crowded.side }}, and a subgraph of
      this model has {{ crowded.tensors }}
  - if: norm
    title: >-
      the importer aborted on the LayerNorm at `{{ norm.node }}`, which is written out as separate nodes at opset {{
      norm.opset }}
  - if: concat
    title: the importer aborted on the Concat `{{ concat.node }}` of the model's inputs
  - if: ranges
    title: the importer aborted while it read the quantization prototxt `{{ ranges.path }}`
about: |
  The line comes from protobuf, the library that holds the ONNX graph, and names no node. Each cause but the last is
  known to give it with tools 11_02_04_00. Shape inference and deny lists by operator type cured none of them.
severity: error
if: tidl_involved and mode != "inference" and not sdk_is("legacy")
when:
  check: {kind: protobuf_fatal, where: {bound: {present: true}}}
also:
  split: {kind: partition_summary, before: check, cite: false}
  opset: {kind: model_opset, cite: false}
  crowded: model_crowded_subgraph
  norm: model_layernorm_abort
  concat: model_concat_abort
  ranges: {kind: quant_params_named, before: check, near: 2}
let:
  unopened: standalone_import and imported_model and imported_model.framework == "ONNX" and not opset
  hidden: may_be_onnx and not prediction and not ranges and not unopened
unless:
  - {kind: [text_format_error, prototxt_unreadable, model_unreadable], before: check}
  - {kind: model_file, where: {framework: Caffe}}
explains: [aftermath, protobuf_fatal, model_crowded_subgraph, model_layernorm_abort, model_concat_abort]
causes:
  - summary: "`quant_params_proto_path` names the file of another model, an empty file or a folder"
    confidence: likely
    if: ranges
    because: TIDL reads ranges from that file if it exists, and writes the file only if it does not exist
    fixes:
      - action: set `quant_params_proto_path` to a file that does not exist yet, so that TIDL writes the file itself
        snippet: options["advanced_options:quant_params_proto_path"] = "new_quant_params.prototxt"
        language: python
        if: takes_options
        basis: reproduced
  - summary: "`inputNetFile` names an empty file or a folder"
    confidence: likely
    if: unopened
    because: the importer aborted before it printed the model's opset, which is the first thing that it reads
    fixes:
      - action: check the size of the file that `inputNetFile` names; export or download the model again if it is empty
        basis: reproduced
  - summary: the TensorFlow graph is not frozen, so its weights are variables and not constants
    confidence: likely
    if: model_format == "TensorFlow"
    because: the importer reads the weights of each layer from a `Const` node, without checking that there is one
    fixes:
      - action: freeze the graph with `convert_variables_to_constants_v2`, or convert the model to TFLite, and import that
        basis: inferred
  - summary: the model has a LayerNorm that is written out as ReduceMean, Sub, Pow and other nodes, at opset 18 or later
    confidence: possible
    if: norm or hidden and not split and not (opset and opset.opset < 18)
    because: the importer reads the `axes` attribute of ReduceMean, which became an input in opset 18
    evidence:
      - if: check.bound == "lower" and opset
        then: likely
        because: the model has opset {{ opset.opset }}, and the abort came while the model was parsed
      - {if: norm, then: certain, because: "the model has such a LayerNorm at `{{ norm.node }}`"}
    fixes:
      - action: export the model again at opset 17; `onnx.version_converter` cannot convert the existing file
        snippet: |
          # Overwrites any model_opset17.onnx. With PyTorch 2.9 or later, also pass dynamo=False.
          torch.onnx.export(model, sample, "model_opset17.onnx", opset_version=17)
        language: python
        basis: reproduced
      - action: to stay at opset 18, write each LayerNorm as one LayerNormalization node with an explicit `axis`
        basis: reproduced
  - summary: a subgraph has more than 32 {{ crowded.side or "inputs" }}, which is the most that TIDL takes
    confidence: possible
    if: crowded or hidden and check.bound == "upper" and (split or not parsing_shown)
    because: the importer does not check this limit, and aborts in this way when it imports the subgraph
    evidence:
      - if: crowded
        then: certain
        because: the subgraph that starts at `{{ crowded.node }}` has {{ crowded.tensors }} {{ crowded.side }}
    fixes:
      - {use: limit-subgraph-size, if: crowded and crowded.nodes_that_fit}
      - {use: split-subgraph-inputs, if: not crowded}
      - action: join the inputs into one tensor in your application, and divide it with Slice nodes inside the model
        if: crowded.side != "outputs"
        basis: reproduced
      - {use: join-subgraph-outputs, if: crowded.side == "outputs"}
  - summary: the model consists of one Concat of its own inputs
    confidence: possible
    if: concat or hidden and check.bound == "upper" and not split
    because: the importer aborts on a model that has no node other than this Concat
    evidence:
      - {if: concat, then: certain, because: "the model has such a Concat, `{{ concat.node }}`"}
    fixes:
      - action: add a node after the Concat, or join the inputs in your application
        basis: reproduced
  - summary: another node lacks an attribute or an input that the importer expects
    confidence: possible
    if: not crowded and not norm and not concat and not ranges
    because: the importer reads some optional attributes and inputs without checking that they are there
    fixes:
      - action: >-
          find the node at fault by compiling shorter and shorter parts of the model, cut with
          `onnx.utils.extract_model`
        if: may_be_onnx
        basis: inferred
      - action: find the node at fault by ending the network at earlier and earlier tensors with `outDataNamesList`
        if: standalone_import
        basis: inferred
collect:
  - use: give-the-model
    with: {learn: find what makes the importer abort}
  - use: trace-standalone-import
  - use: native-backtrace
    if: not crowded and not norm and not concat and not ranges and not standalone_import
examples:
  fires:
    - log: |
        | Model Opset Version | 18 |
        ===== [Parsing Started] =====
        [libprotobuf FATAL repeated_field.h:1500] CHECK failed: (index) >= (0):
        terminate called after throwing an instance of 'google::protobuf::FatalException'
          what():  CHECK failed: (index) >= (0):
      line: 3
      says: ["likely: the model has a LayerNorm", opset_version=17]
      omits: 32 inputs
    - log: |
        | C7x | 70 | 1 |
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      line: 2
      says: more than 32 inputs
      omits: LayerNorm
    - log: |
        | C7x | 70 | 1 |
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {offloaded: 70, total: 70}}
        - kind: model_crowded_subgraph
          origin: model
          level: error
          location: sum_0
          fields: {side: inputs, tensors: 70, most: 32, node: sum_0, nodes_that_fit: 30}
      line: 2
      says: ["at most 32 inputs, and a subgraph of this model has 70", "certain:", 'max_num_subgraph_nodes"] = 30']
      omits: gdb
    - log: |
        | C7x | 70 | 1 |
        Importing mixed precision info from quant params : nets/ranges.prototxt
        [libprotobuf FATAL repeated_field.h:1500] CHECK failed: (index) >= (0):
      line: 3
      says: ["likely: `quant_params_proto_path` names the file", does not exist yet]
      omits: LayerNorm
    - log: |
        ONNX model (Proto) file      : nets/kerb.onnx
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      line: 2
      says: an empty file or a folder
      omits: 32 inputs
    - log: |
        TF Model (Proto) File  : nets/kerb.pb
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      line: 2
      says: not frozen
      omits: [an empty file, extract_model, Concat]
    - log: |
        | C7x | 70 | 1 |
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      line: 2
      says: "the LayerNorm at `mean`"
      events:
        - {kind: model_layernorm_abort, level: error, location: at, fields: {node: mean, opset: 18}}
    - log: |
        | C7x | 70 | 1 |
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      line: 2
      says: "the Concat `join`"
      events:
        - {kind: model_concat_abort, level: error, location: at, fields: {node: join}}
    - log: |
        | C7x | 70 | 1 |
        [libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):
      line: 2
      says: "join several outputs"
      events:
        - {kind: model_crowded_subgraph, level: error, location: at, fields: {side: outputs, tensors: 40, most: 32, node: cut}}
  silent:
    - log: "[libprotobuf FATAL repeated_field.h:1501] CHECK failed: (index) < (current_size_):"
