summary: the stand-alone importer aborts while it reads a Caffe model
title: the importer aborted in protobuf while it read the Caffe model
severity: error
when:
  failure: {kind: protobuf_fatal, where: {reason: {contains: current_size_}}}
  model: {kind: model_file, where: {framework: Caffe}}
explains: [aftermath]
causes:
  - summary: the prototxt declares its input in a form that the importer does not read
    confidence: likely
    because: the importer reads only `input_shape`, and TI names another form of input as the usual cause of this abort
    fixes:
      - action: >-
          in the prototxt, replace the `Input` layer or the `input_dim` lines with `input` and `input_shape`, using your
          input's name and sizes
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
