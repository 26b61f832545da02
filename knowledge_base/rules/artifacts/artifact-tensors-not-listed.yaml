summary: the io file's tensors cannot be listed
title: the io files have the right size, but tidldiag cannot list their inputs and outputs for this release
severity: info
when:
  files: {kind: artifact_not_checked, where: {obstacle: tensors}, all: true}
causes:
  - summary: tidldiag knows the size of this release's io file, but not its layout
    confidence: certain
    because: the io file has no version field, and TI changes its layout between releases
examples:
  fires:
    - events:
        - {kind: artifact_not_checked, origin: artifacts, location: a_tidl_io_1.bin,
           text: "380952 bytes, as its release writes", fields: {file: a_tidl_io_1.bin, obstacle: tensors}}
      location: a_tidl_io_1.bin
  silent:
    - events: [{kind: artifact_not_checked, origin: artifacts, fields: {file: deploy_lib.so, obstacle: tvm}}]
