summary: TIDL replaces an option's value with its default
title: "TIDL ignored the value {% if option.given %}`{{ option.given }}` {% endif %}of `{{ option.name }}`"
severity: info
subjects: option.name
when:
  option: option_ignored
causes:
  - summary: "`{{ option.name }}` must be {{ ref.compile_options[option.name].valid }}"
    confidence: certain
    because: the run goes on with the default{{ ", /dev/shm" if option.name == "temp_buffer_dir" }}
    fixes:
      - action: set a valid value, such as this one
        if: ref.compile_options[option.name].example is defined
        snippet: |
          {% set entry = ref.compile_options[option.name] %}
          options[{{ entry.key }}] = {{ entry.example }}
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
      - action: leave the option out if the default suits you
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Directory to redirect buffers (temp_buffer_dir - /scratch/vx) does not exist, /dev/shm will be used instead"
      line: 1
      says: ["/scratch/vx", 64 characters]
    - log: "[TIDL Import]  WARNING: Invalid batch mode 2 given. Defaulting to 0."
      line: 1
      says: 0 or 1
  silent:
    - log: temp_buffer_dir = /dev/shm
