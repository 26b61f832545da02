summary: a name is predicted to be too long for the importer
title: >-
  the compile {{ predicted_will }} fail (predicted): the name `{{ names[0].name }}` has {{ names[0].length }}
  characters, but TIDL allows at most {{ names[0].most }}
about: |
  TIDL keeps names in buffers of 512 characters. Converters from TensorFlow can make longer ones by joining the names of
  fused nodes. A deny list does not help, because the tensor then enters the next subgraph; `onnxsim` keeps names.
severity: error
severity_if: {warning: not prediction.checked}
when:
  names: {kind: model_long_name, all: true}
causes:
  - summary: the name of the node `{{ names[0].node }}`, or of one of its tensors, is too long
    confidence: likely
    because: the number of such names among the offloaded nodes and their tensors is {{ names | length }}
    evidence:
      - {if: prediction_is_sure, then: certain}
    fixes:
      - action: shorten the long names in a copy of the model; an input or output of the model is renamed too
        snippet: |
          # Writes {{ fixed_model_path }}, and overwrites any file of that name.
          import onnx
          model = onnx.load({{ model_path }})
          graph, short = model.graph, {}
          def shorten(name):
              return short.setdefault(name, f"{name[:60]}_{len(short)}") if len(name.encode()) > 500 else name
          for item in [*graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer]:
              item.name = shorten(item.name)
          for node in graph.node:
              node.input[:], node.output[:] = [*map(shorten, node.input)], [*map(shorten, node.output)]
          onnx.save(model, {{ fixed_model_path }})
        language: python
        basis: reproduced
examples:
  fires:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, optimization_known: 1}}
        - kind: model_long_name
          origin: model
          level: error
          location: conv
          fields: {name: model/block..., length: 600, most: 512, node: conv}
      location: conv
      says: [has 600 characters, shorten]
  silent:
    - events:
        - {kind: predicted_offload, origin: model, location: graph, fields: {checked: 1, offloaded: 5}}
