summary: a convolution has parameters that TI has tested very little
title: >-
  TI has done only limited verification of the parameters of the convolution {{ nodes | map(attribute="node") | code |
  listing(3) }}
severity: info
when:
  nodes: {kind: conv_unverified, all: true}
causes:
  - summary: the convolution's kernel, stride or dilation is outside the combinations that TI validates
    confidence: certain
    because: the model check warns of it, but counts no error
    fixes:
      - action: >-
          compare the outputs on the board with those on the PC; if they differ or the board hangs, give the convolution
          a 1x1, 3x3, 5x5 or 7x7 kernel at stride 1 or 2
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/docs/supported_ops_rts_versions.md
examples:
  fires:
    - log: "WARNING: [TIDL_ConvolutionLayer] conv1 kernel size 11x11 with stride 4 has gone through limited verification."
      line: 1
      says: "`conv1`"
  silent:
    - log: "WARNING -- [TIDL_ConvolutionLayer] conv1 kernel size 11x11 with stride 4 has gone through limited verification."
