summary: TIDL cannot open a configuration file, such as the device configuration
title: TIDL cannot open the configuration file `{{ path }}`
title_if:
  - if: is_device_config
    title: the importer cannot open the device configuration `{{ path }}`
severity: error
when:
  file: config_file_missing
also:
  importer: {kind: import_call_failed, after: file, near: 2, cite: false}
let:
  path: file.path.rstrip(".")
  is_device_config: importer or file.path and path.endswith(".cfg")
explains: [aftermath, import_error]
causes:
  - summary: "`perfSimConfig` is not set in the import configuration, or its path is wrong"
    confidence: likely
    if: is_device_config
    because: the default is a path inside TI's source tree, and a relative path starts at the working directory
    fixes:
      - action: >-
          in the import configuration, set `perfSimConfig` to the `device_config.cfg` of the tools for your SoC. Write
          this and every other line as `key = value`, with a space on each side of `=`
        snippet: perfSimConfig = /path/to/tidl_tools/device_config.cfg
        language: text
        basis: inferred
  - summary: the importer read nothing from the import configuration, because its lines are not of the form `key = value`
    confidence: possible
    if: is_device_config and path.startswith("../../test/")
    because: the importer passes over other lines without a message, and this file is the first that it then misses
    fixes:
      - action: write each line of the import configuration as `key = value`, and not as YAML or JSON
        basis: reproduced
  - summary: the path of the configuration file is wrong, or starts at another working directory
    confidence: likely
    if: not is_device_config
    because: TIDL could not open the file for reading
    fixes:
      - action: give the absolute path of the configuration file
        basis: inferred
collect:
  - action: give tidldiag the import configuration, so that it can find the lines that the importer passes over
    if: is_device_config
    snippet: tidldiag this.log your_import_config.txt
examples:
  fires:
    - log: Couldn't open Parameter Config file cfg/device_config.cfg.
      line: 1
      says: ["device configuration `cfg/device_config.cfg`", perfSimConfig]
      omits: YAML
    - log: Couldn't open Parameter Config file ../../test/testvecs/config/import/device_config.cfg.
      line: 1
      says: not as YAML
    - log: Couldn't open Parameter Config file cfg/infer_kerb.txt.
      line: 1
      omits: perfSimConfig
  silent:
    - log: "Processing config file #0 : cfg/infer_kerb.txt"
