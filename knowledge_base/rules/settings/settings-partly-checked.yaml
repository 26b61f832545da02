summary: settings were checked without their model
title: >-
  {{ unchecked }}
  were not compared with a model
title_if:
  - if: read.read == "old-importer"
    title: this configuration is for the importer of AM57x and TDA2x, so only the form of its lines was checked
severity: info
when:
  read: {kind: settings_read, where: {is_partial: 1}}
let:
  unchecked: >-
    "the heads, classes and input size of the prototxt" if read.read == "prototxt" else "the names in the lists"
collect:
  - action: give the model too, as in `tidldiag SETTINGS model.onnx`
    if: read.read != "old-importer"
examples:
  fires:
    - location: file
      events:
        - {kind: settings_read, origin: settings, location: file, fields: {read: prototxt, is_partial: 1}}
    - location: file
      events:
        - {kind: settings_read, origin: settings, location: file, fields: {read: old-importer, is_partial: 1}}
  silent:
    - options: {tensor_bits: 16}
