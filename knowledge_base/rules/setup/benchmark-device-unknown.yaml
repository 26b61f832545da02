summary: edgeai-benchmark does not know the target device
title: edgeai-benchmark does not know the `target_device` {{ fault.message }}
severity: error
when:
  fault: {kind: python_exception, where: {exception: KeyError}}
  code: {kind: script_line, where: {reads: device}, before: fault, near: 2}
explains: [aftermath]
causes:
  - summary: "`target_device` is not set, or is not one of the names in capitals that this release knows"
    confidence: likely
    because: these names differ from the values of `SOC` in edgeai-tidl-tools
    fixes:
      - action: set `--target_device`, or `target_device` in the settings, to `TDA4VM`, `AM62A`, `AM67A`, `AM68A`, `AM69A` or `AM62`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/edgeai_benchmark/constants.py
examples:
  fires:
    - log: |
        File "/srv/edgeai-benchmark/edgeai_benchmark/config_settings.py", line 50, in __init__
          presets = TARGET_DEVICE_SETTINGS_PRESETS[device]
        KeyError: 'j721e'
      line: 3
      says: ["`target_device` 'j721e'", TDA4VM]
  silent:
    - log: |
        File "/srv/edgeai-benchmark/report.py", line 14, in main
        KeyError: 'j721e'
