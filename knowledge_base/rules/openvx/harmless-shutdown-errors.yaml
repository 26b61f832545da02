summary: OpenVX prints errors as it shuts down
title: the `VX_ZONE_ERROR` lines at shutdown do not affect the results
severity: info
when:
  lines: {kind: [release_refused, object_leaked], all: true}
also:
  stop: {kind: vx_stopped, after: lines, cite: false}
  leak: {kind: object_leaked, cite: false}
if: stop or leak
causes:
  - summary: an OpenVX object was released twice, or not at all
    confidence: likely
    because: TI's own demos print such lines when they exit, although they work
    fixes:
      - action: >-
          ignore these lines; to avoid them in your own code, release each object once, and release nodes and graphs
          before kernels
        basis: inferred
examples:
  fires:
    - log: |
        95.100100 s:  VX_ZONE_ERROR:[ownReleaseReferenceInt:594] Invalid reference
        95.200100 s:  VX_ZONE_INIT:[tivxDeInitLocal:204] De-Initialization Done !!!
      line: 1
    - log: " 4.90112s:  VX_ZONE_ERROR:[ownObjectDeInit:290] Is user data object use failed, index: 3"
      line: 1
    - log: " 4.90131s:  VX_ZONE_ERROR:[tivxObjectDeInit:284] kernel name: com.ti.tidl:2:5"
      line: 1
    - log: " 4.90131s:  VX_ZONE_ERROR: [ownObjectDeInit:311] kernel name: com.ti.tidl:2:5"
      line: 1
  silent:
    - log: "   95.100100 s:  VX_ZONE_ERROR:[vxSetReferenceName:1100] Invalid reference"
