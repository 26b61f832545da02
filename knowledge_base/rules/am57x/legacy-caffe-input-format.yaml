summary: the importer aborts on a Caffe model
title: the importer aborted in protobuf while it read the Caffe model
severity: error
when:
  failure: {kind: protobuf_fatal, where: {reason: {contains: current_size_}}}
  model: model_file
if: '"Caffe" in model.text'
explains: [aftermath]
causes:
  - summary: the prototxt declares its input in a form that the importer does not read
    confidence: likely
    because: it reads only `input_shape`, and TI names this as the usual cause
    fixes:
      - action: replace the `Input` layer or the `input_dim` lines, using your own name and sizes
        snippet: |
          input: "data"
          input_shape { dim: 1 dim: 3 dim: 224 dim: 224 }
        language: text
        basis: documented
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
examples:
  fires:
    - log: |
        Caffe Network File : signs/deploy.prototxt
        [libprotobuf FATAL google/protobuf/repeated_field.h:1522] CHECK failed: (index) < (current_size_):
      line: 2
  silent:
    - log: "[libprotobuf FATAL google/protobuf/repeated_field.h:1522] CHECK failed: (index) < (current_size_):"
