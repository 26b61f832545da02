summary: the artifacts are for another release than the runtime
title: >-
  {% if failure.network_version and failure.expected_version -%}
  the artifacts have network version {{ failure.network_version }}, but the
  {{ "runtime" if host == "pc" else "firmware" }} expects {{ failure.expected_version }}
  {%- else %}the artifacts' network version is not the one that the runtime expects{% endif %}
about: |
  The first word of a network file is a date in hexadecimal digits, and the runtime accepts only its own. A patch
  release of the tools can change it, so a tag with the right first two fields is not always enough.
severity: error
when:
  failure:
    - network_version_refused
    - {kind: tidl_error_type, where: {symbol: {ends_with: INVALID_NET_VERSION}}}
    - {kind: [alg_alloc_failed, alg_init_failed], where: {status: [-1113, -1123]}}
let:
  own_sdks: network_version(failure.network_version)
  expected_sdks: network_version(failure.expected_version)
  tag: expected_sdks in [["9.2"], ["10.0"], ["10.1"], ["11.0"]] and ref.sdks.lines[expected_sdks[0]].tag
subjects: failure.network_version
explains: [aftermath, runtime_fallout, gst_fallout]
causes:
  - summary: the file that was loaded is not a compiled network, or is damaged
    confidence: likely
    if: failure.expected_version and not (failure.network_version | lower).startswith("0x20")
    because: "a network file starts with a date such as {{ failure.expected_version }}, and this one does not"
    fixes:
      - use: copy-final-artifacts
  - summary: >-
      the model was compiled by tools
      {% if not failure.expected_version %}of another release than
      {% elif failure.network_version | lower < failure.expected_version | lower %}older than
      {% else %}newer than{% endif %} the {{ "runtime" if host == "pc" else "board's firmware" }}
    confidence: certain
    if: not failure.expected_version or (failure.network_version | lower).startswith("0x20")
    because: the runtime accepts only its own network version, which is a date
    evidence:
      - if: own_sdks
        because: >-
          the artifacts' version is that of SDK {{ own_sdks | listing(word='or') }}
      - if: expected_sdks
        because: "the expected one is that of SDK {{ expected_sdks | listing(word='or') }}"
      - if: not failure.expected_version
        then: likely
    fixes:
      - {use: use-one-tools-folder, if: mode == "compile"}
      - action: >-
          recompile with edgeai-tidl-tools `{{ tag }}`, and
          run its set-up script first, because a checkout does not replace the binaries
        snippet: |
          git checkout {{ tag }}
          export SOC={{ ref.socs[soc].tools_soc if soc else "<your SoC>" }}
          source ./setup.sh
        if: tag
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/version_compatibility_table.md
      - action: >-
          recompile with the edgeai-tidl-tools tag that matches the firmware's SDK and patch level
          {%- if expected_sdks == ["11.1"] %} (`{{ ref.sdks.lines["11.1"].tag }}`)
          {%- elif failure.expected_version == "0x20250630" %} (`11_00_08_00` is reported to write this version)
          {%- elif host == "board" and sdk | length == 1 and sdk_is(">=8.5,<=9.1") %}
          (`{{ ref.sdks.lines[sdk[0]].tag }}` is the default for SDK {{ sdk[0] }})
          {%- endif %}, after running its set-up script; this prints a network file's version
        snippet: od -An -tx4 -N4 your_artifacts/*_net.bin
        if: not tag
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/version_compatibility_table.md
      - action: >-
          or keep the artifacts and update the board: flash their SDK, or run `update_target.sh` where TI's
          compatibility table offers it for your tag, and reboot
        if: not failure.expected_version or failure.network_version | lower > failure.expected_version | lower
        applies: {host: board}
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/update_target.md
examples:
  fires:
    - log: |
        [C7x_1 ]    88.310021 s:  VX_ZONE_ERROR: [tivxKernelTIDLCreate:910] Network version - 0x20250429, Expected version - 0x20241120
            88.310412 s:  VX_ZONE_ERROR: [ownContextSendCmd:912] Command ack message returned failure cmd_status: -1
            88.310467 s:  VX_ZONE_ERROR: [ownNodeKernelInit:604] Target kernel, TIVX_CMD_NODE_CREATE failed for node TIDLNode
      line: 1
      says: [newer than, git checkout 10_01_00_02, update_target.sh]
    - log: Network version - 0x20240401, Expected version - 0x20250630
      line: 1
      says: [older than, "11_00_08_00"]
      omits: [update_target.sh, "11_00_06_00"]
    - log: Network version - 0x00000000, Expected version - 0x20240719
      line: 1
      says: not a compiled network
      omits: older than
    - log: Calling ialg.algAlloc failed with status = -1113
      line: 1
  silent:
    - log: Network version - 0x2 detected
    - log: Calling ialg.algAlloc failed with status = -1115
