summary: the importer replaces a value of the model or its settings, and carries on
title: "{{ row.title }}"
severity: warning
subjects: remark.what
when:
  remark: value_replaced
let:
  row: ref.replaced_values[remark.what]
causes:
  - summary: "{{ row.effect }}"
    confidence: likely
    because: line {{ remark.line }} says so, and TIDL carries on
    fixes:
      - action: "{{ row.action }}"
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  WARNING: None of the layers support MULTI_CORE mode. Defaulting to 'inferenceMode = 0' !"
      line: 1
      says: ["warning: TIDL compiled the model for one C7x", num_cores]
    - {log: Only default width_offset is supported, line: 1, says: anchors}
    - {log: "offset_dir is mandatory field and it should be provided, -1.57 is used by default", line: 1, says: "-1.57"}
    - log: "[TIDLRT_CompileSession_Options] WARNING - Invalid weight_clipping value: False. Using weight_clipping : 1"
      line: 1
      says: 0 or 1
    - {log: "WARNING: addDataConvertToNet is ignored as this feature is not supported for YUV inputs", line: 1, says: YUV}
    - {log: "WARNING: DCN: Offset maximum values being clipped for layer warp", line: 1, says: deformable}
    - {log: Index out of bounds! skipping the update, line: 1, says: scatter}
  silent:
    - log: "| Resize | up_p4 | Only default antialias = 0 is supported |"
