summary: the PC lacks a shared library that the tools need
title: Linux cannot find {{ libraries | map(attribute="name") | code | listing }}, which the tools need
severity: error
severity_if: {warning: host == "board"}
when:
  libraries:
    kind: machine_dependency
    where: {state: missing, name: {lacks: libvx_tidl}, needed_by: {lacks: [graphVisualiser, import_relay]}}
    all: true
also:
  yaml: {kind: machine_dependency, where: {state: missing, name: {starts_with: libyaml-cpp}}, cite: false}
  glib: {kind: machine_dependency, where: {state: missing, name: {starts_with: libglib}}, cite: false}
  gpu: {kind: machine_dependency, where: {state: missing, name: {starts_with: [libacc, libnv, libcud]}}, cite: false}
subjects: libraries | map(attribute="name") | list
causes:
  - summary: these are TI's GPU tools, and NVIDIA's libraries are not installed
    confidence: likely
    if: gpu
    because: the GPU build of the tools needs NVIDIA's runtime, which TI provides in its GPU container
    fixes:
      - use: leave-gpu-tools
  - summary: a system package is not installed, or this Linux release has another version of it
    confidence: likely
    because: TI builds its tools for Ubuntu 22.04 (18.04 for tools 8.x)
    fixes:
      - action: install the system packages for yaml-cpp and GLib
        if: yaml or glib
        snippet: sudo apt-get install libyaml-cpp-dev libglib2.0-dev
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md
      - use: find-library-package
        with: {library: "{{ libraries[0].name }}"}
      - use: use-ti-container
examples:
  fires:
    - log: "tidldiag-doctor: dependency of=ti_cnnperfsim.out state=missing name=libyaml-cpp.so.0.7 needed=- [host 1]"
      line: 1
      says: libyaml-cpp-dev
    - log: "tidldiag-doctor: dependency of=libvx_tidl_rt.so state=missing name=libacchost.so needed=- [host 1]"
      line: 1
      says: "GPU tools"
  silent:
    - log: "tidldiag-doctor: dependency of=tidl_graphVisualiser.out state=missing name=libgvc.so.6 needed=- [host 1]"
