summary: a part of the artifacts could not be checked
title: tidldiag could not check all of {{ files | map(attribute="file") | code | listing(3) }}
severity: info
inconclusive: true
unless: [{kind: session_ended, where: {is_live: 1}}]  # A watched run is judged without its files too.
when:
  files: {kind: artifact_not_checked, where: {obstacle: {not: tensors}}, all: true}
let:
  obstacles: files | map(attribute="obstacle") | list
causes:
  - summary: tidldiag cannot read the format of the file, which need not be a fault
    confidence: likely
    evidence:
      - if: "'tvm' in obstacles"
        because: TVM keeps the networks inside its library, so their release and SoC were not read
      - if: "'am57x' in obstacles"
        because: >-
          these are the network and the weights for the TIDL of AM57x, an older product that no SoC with a C7x can run; they
          were only checked for a failed copy or download
      - if: "'combined' in obstacles"
        because: the file holds several subgraphs, so only its network version was read, not its SoC or length
      - if: "'length' in obstacles"
        because: the header of this network version gives no length that tidldiag can check
      - if: "'io' in obstacles"
        because: an io file of this size is from a release that tidldiag does not know, or is damaged
      - if: "'size' in obstacles"
        because: the text file is far larger than any that a compile writes
collect:
  - action: compare the checksums of the files on the PC that compiled them and on the board
    snippet: find your_artifacts -maxdepth 1 -type f -exec md5sum {} +
examples:
  fires:
    - events:
        - {kind: artifact_not_checked, origin: artifacts, location: deploy_lib.so,
           text: the networks are inside this library, fields: {file: deploy_lib.so, obstacle: tvm}}
      location: deploy_lib.so
      says: TVM keeps
  silent:
    - events: [{kind: artifact_not_checked, origin: artifacts, fields: {file: a_tidl_io_1.bin, obstacle: tensors}}]
