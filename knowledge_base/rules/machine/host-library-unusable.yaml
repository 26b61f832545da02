summary: a library that the tools need is too old or damaged
title: "`{{ flaws[0].name }}` is too old: it lacks `{{ flaws[0].needed }}`, which `{{ flaws[0].needed_by }}` needs"
title_if:
  - if: flaws[0].state == "unloadable"
    title: Linux refuses to load `{{ flaws[0].needed_by }}`, or a library that it needs
severity: error
severity_if: {warning: host == "board"}
when:
  flaws: {kind: machine_dependency, where: {state: [old, unloadable], needed_by: {lacks: graphVisualiser}}, all: true}
also:
  conda: {kind: machine_dependency, where: {state: old, name: {contains: [conda, forge], ends_with: libstdc++.so.6}}, cite: false}
causes:
  - summary: conda's own libstdc++ hides the newer one of the system
    confidence: likely
    if: conda
    because: the library that lacks the version is inside a conda environment
    fixes:
      - use: update-conda-libstdcxx
  - summary: this Linux is older than the one that the tools were built for
    confidence: likely
    if: flaws[0].state == "old" and not conda
    because: from release 9.0, TI builds its tools and wheels on Ubuntu 22.04
    fixes:
      - use: use-ti-container
  - summary: a library is cut short, is for another processor, or is a symbolic link that was copied as a text file
    confidence: likely
    if: flaws[0].state == "unloadable"
    because: a broken download does this, and so does a copy through Windows or a zip file
    fixes:
      - use: download-tools-again
examples:
  fires:
    - log: "tidldiag-doctor: dependency of=libvx_tidl_rt.so state=old name=/opt/conda/lib/libstdc++.so.6 needed=GLIBCXX_3.4.30 [host 1]"
      line: 1
      says: libstdcxx-ng
    - log: "tidldiag-doctor: dependency of=libtidl_onnxrt_EP.so state=unloadable name=- needed=- [host 1]"
      line: 1
      says: symbolic link
    - log: "tidldiag-doctor: dependency of=libvx_tidl_rt.so state=old name=/lib/libc.so.6 needed=GLIBC_2.34 [host 1]"
      line: 1
      says: "container"
  silent:
    - log: "tidldiag-doctor: dependency of=ti_cnnperfsim.out state=missing name=libyaml-cpp.so.0.7 needed=- [host 1]"
