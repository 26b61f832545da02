summary: an invalid OpenVX object is released, with no shutdown in the log
title: OpenVX was asked to release an invalid object, which is harmless if the application was exiting
severity: info
inconclusive: true
when:
  lines: {kind: release_refused, all: true}
unless:
  - {kind: vx_stopped, after: lines}
  - object_leaked
causes:
  - summary: the OpenVX object was already released, or was never created
    confidence: possible
    because: demos that work print this line when they exit, but it also appears in the clean-up after a failure
    fixes:
      - action: if something went wrong, give tidldiag the whole log, because this line is not the cause
        basis: inferred
examples:
  fires:
    - log: "   95.100100 s:  VX_ZONE_ERROR:[ownReleaseReferenceInt:594] Invalid reference"
      line: 1
  silent:
    - log: |
        95.100100 s:  VX_ZONE_ERROR:[ownReleaseReferenceInt:594] Invalid reference
        95.200100 s:  VX_ZONE_INIT:[tivxDeInitLocal:204] De-Initialization Done !!!
