summary: the stand-alone importer cannot open its configuration file
title: the importer cannot open its configuration file
title_if:
  - if: fault.path
    title: the importer cannot open its configuration file `{{ fault.path }}`
severity: error
when:
  fault: {kind: import_config_missing, within: import_error}
explains: [aftermath]
causes:
  - summary: the path given to `tidl_model_import.out` is wrong, or is relative to another folder
    confidence: likely
    because: nothing was imported, although the importer exits with status 0
    fixes:
      - action: >-
          pass the absolute path of the configuration file; relative paths inside that file start at the folder from
          which you run the importer
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  ERROR: Could not open config  file : cfg/import_kerbnet.txt -- [tidl_import_main.cpp, 240]"
      line: 1
      says: "`cfg/import_kerbnet.txt`"
  silent:
    - log: "Could not open config file : /etc/camera.conf"
