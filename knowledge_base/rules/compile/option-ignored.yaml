summary: TIDL replaces an option's value with its default
title: TIDL ignored the value of `{{ option.name }}`
title_if:
  - if: option.given is defined
    title: TIDL ignored the value `{{ option.given }}` of `{{ option.name }}`
severity: warning
severity_if: {info: option.name == "temp_buffer_dir"}  # It changes no result.
subjects: option.name
when:
  option: option_ignored
let:
  entry: ref.compile_options[option.name]
causes:
  - summary: "`{{ option.name }}` must be {{ entry.valid }}"
    confidence: certain
    because: TIDL carries on with the option's default value
    fixes:
      - action: set `{{ entry.key }}` to a valid value, such as `{{ entry.example }}`
        if: takes_options and entry.example is defined
        snippet: options[{{ entry.key }}] = {{ entry.example }}
        language: python
        basis: documented
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
      - action: in the import configuration, set `mixedPrecisionFactor` above 1, such as 1.2, or leave it out
        if: standalone_import and option.name == "mixed_precision_factor"
        basis: inferred
      - action: if the default suits you, leave `{{ option.name }}` out of the options
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Directory to redirect buffers (temp_buffer_dir - /scratch/vx) does not exist, /dev/shm will be used instead"
      line: 1
      says: ["/scratch/vx", 64 characters]
    - log: "[TIDL Import]  WARNING: Invalid batch mode 2 given. Defaulting to 0."
      line: 1
      says: 0 or 1
    - log: |
        TF Model (Proto) File  : net.pb
        [TIDL Import]  WARNING: Mixed precision factor <= 1 is not a valid argument, proceeding without automated mixed precision
      line: 2
      says: mixedPrecisionFactor
      first: false
  silent:
    - log: temp_buffer_dir = /dev/shm
