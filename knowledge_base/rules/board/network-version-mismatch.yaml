summary: the artifacts are for another release than the runtime
title: the artifacts have another network version than {{ network_runtime }} expects
title_if:
  - if: failure.expected_version
    title: >-
      the artifacts have network version {{ failure.network_version }}, but {{ network_runtime }} expects
      {{ failure.expected_version }}
about: |
  The first word of a network file is a date in hexadecimal digits, and the runtime accepts only its own. A patch
  release of the tools can change it, so a tag that starts with the SDK's two numbers is not always the right one.
severity: error
remakes: artifacts
when:
  failure:
    - network_version_refused
    - {kind: tidl_error_type, where: {symbol: {ends_with: INVALID_NET_VERSION}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1113, -1123]}}
let:
  own: release_with_net_version(failure.network_version)
  wanted: release_with_net_version(failure.expected_version)
  is_no_date: failure.expected_version and not (failure.network_version | lower).startswith("0x20")
  is_older: failure.expected_version and failure.network_version | lower < failure.expected_version | lower
subjects: failure.network_version
explains: [aftermath, network_fallout, gst_fallout]
causes:
  - summary: the file that was loaded is not a compiled network, or is damaged
    confidence: likely
    if: is_no_date
    because: "a network file starts with a date such as {{ failure.expected_version }}, and this one does not"
    fixes:
      - use: copy-final-artifacts
  - summary: the model was compiled by tools of another release than {{ network_runtime }}
    confidence: certain
    if: not is_no_date
    because: the runtime accepts only its own network version, which is a date
    evidence:
      - {if: is_older, because: the tools are older than the runtime}
      - {if: failure.expected_version and not is_older, because: the tools are newer than the runtime}
      - {if: own.name, because: "the tools for {{ own.name }} write network version {{ failure.network_version }}"}
      - {if: wanted.name, because: "the runtime of {{ wanted.name }} expects {{ failure.expected_version }}"}
      - {if: not failure.expected_version, then: likely}
    fixes:
      - {use: use-one-tools-folder, if: mode == "compile"}
      - {use: recompile-with-target-tag, if: mode != "compile"}
      - {use: recompile-with-matching-tools, if: not target_tag and mode != "compile"}
      - use: restore-stated-sdk
      - {use: update-board-for-artifacts, if: not is_older}
collect:
  - {use: give-the-artifacts, if: is_no_date or not failure.network_version}
  - use: board-versions
examples:
  fires:
    - log: |
        [C7x_1 ]    88.310021 s:  VX_ZONE_ERROR: [tivxKernelTIDLCreate:910] Network version - 0x20250429, Expected version - 0x20241120
            88.310412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
            88.310467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
      line: 1
      says: [newer than, --branch 10_01_00_02, update_target.sh]
      omits: doctor
    - log: Network version - 0x20240401, Expected version - 0x20250630
      line: 1
      says: [older than, "11_00_08_00"]
      omits: [update_target.sh, "11_00_06_00"]
    - log: Network version - 0x20251208, Expected version - 0x20260423
      line: 1
      says: --branch 11_02_12_00
    - log: Network version - 0x00000000, Expected version - 0x20240719
      line: 1
      says: not a compiled network
      omits: older than
    - log: Calling ialg.algAlloc failed with status = -1113
      line: 1
    - log: |
        ===== [Parsing Started] =====
        Network version - 0x20250429, Expected version - 0x20241120
      line: 2
      says: "TIDL_TOOLS_PATH"
    - log: "Network version - 0x20250429, Expected version - 0x20241120"
      line: 1
      says: [if you want SDK 11.0, "`--sdk` names SDK 11.0"]
      sdk: "11.0"
  silent:
    - log: Network version - 0x2 detected
    - log: Calling ialg.algAlloc failed with status = -1115
