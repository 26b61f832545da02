summary: nodes stay on Arm because their tensors are not 4-D
title: >-
  these tools take only 4-D tensors, and leave {{ nodes | map(attribute="op") | listing(5) }} with
  {{ nodes | map(attribute="rank") | distinct | sort | listing(4, "or") }} axes on Arm
about: |
  A YOLO head reshapes each output to five axes before it decodes the boxes. That part is at the end of the model, so
  the backbone is still offloaded, and the model works.
severity: info
when:
  nodes: {kind: node_on_arm, where: {rank: {gt: 0}}, all: true}
subjects: nodes | map(attribute="op") | distinct
causes:
  - summary: older importers offload a node only if its input has four axes; the rest still runs, on Arm
    confidence: certain
    because: five axes are usual in a detector's decoding, which comes last and does not cut the backbone
    fixes:
      - action: >-
          for a detector from one of TI's training repositories, pass its prototxt, and TIDL replaces the decoding with
          a layer of its own
        if: nodes | selectattr("rank", "eq", 5) | list
        snippet: |
          options["object_detection:meta_layers_names_list"] = "model.prototxt"
          options["object_detection:meta_arch_type"] = 6  # YOLOv5, YOLOv7, YOLOX
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_fsg_od_meta_arch.md
      - action: >-
          leave nodes at the model's end as they are, or end the model at its last Conv and decode in your application;
          in the middle of the model, keep the tensors 4-D
        basis: inferred
examples:
  fires:
    - log: |
        Layer 88 --- op type -  Transpose,   Number of input dims 5  !=  4 .. not supported by TIDL
        Layer 89 --- op type -  Sigmoid,   Number of input dims 5  !=  4 .. not supported by TIDL
      line: 1
      says: ["info:", Transpose and Sigmoid with 5 axes, meta_layers_names_list]
  silent:
    - log: "Layer 2 --- op type -  Conv,   Number of input dims 0  !=  4 .. not supported by TIDL"
