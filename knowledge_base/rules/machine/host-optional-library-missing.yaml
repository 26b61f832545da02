summary: the PC lacks a library that only the graph pictures or TVM need
title: >-
  {{ libraries | map(attribute="needed_by") | code | listing }} cannot start without
  {{ libraries | map(attribute="name") | code | listing }}; ONNX and TFLite models compile without that tool
severity: info
when:
  libraries:
    kind: machine_dependency
    where: {state: missing, name: {lacks: libvx_tidl}, needed_by: {contains: [graphVisualiser, import_relay]}}
    all: true
also:
  graphviz: {kind: machine_dependency, where: {name: {starts_with: [libcgraph, libgvc, libcdt]}}, cite: false}
causes:
  - summary: a system package is not installed
    confidence: likely
    because: "`tidl_graphVisualiser` only draws the pictures of a network, and only TVM uses the Relay importer"
    fixes:
      - {use: install-graphviz, if: graphviz}
      - use: find-library-package
        with: {library: "{{ libraries[0].name }}"}
        if: not graphviz
examples:
  fires:
    - log: "tidldiag-doctor: dependency of=tidl_graphVisualiser.out state=missing name=libgvc.so.6 needed=- [host 1]"
      line: 1
      says: apt-get install graphviz
    - log: "tidldiag-doctor: dependency of=tidl_model_import_relay.so state=missing name=libtinfo.so.5 needed=- [host 1]"
      line: 1
      says: "apt-file search libtinfo.so.5"
  silent:
    - log: "tidldiag-doctor: dependency of=ti_cnnperfsim.out state=missing name=libyaml-cpp.so.0.7 needed=- [host 1]"
