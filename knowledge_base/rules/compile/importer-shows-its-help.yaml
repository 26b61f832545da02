summary: the stand-alone importer prints its help and imports nothing
title: the importer printed its help, and imported nothing
title_if:
  - {if: refused, title: "the importer does not accept an argument of its command line, and imported nothing"}
severity: info
severity_if: {error: refused}
inconclusive: true
when:
  help: importer_help_shown
also:
  refused: {contains: [unrecognized option, invalid option, requires an argument, is ambiguous], before: help, near: 12}
explains: [graph_drawing_skipped, other_error]  # The help names the programs, and has words of failure.
causes:
  - summary: the command line lacks the import configuration, or has an argument that is not one of its keys
    confidence: likely
    because: the importer takes the keys of its configuration, such as `--numParamBits`, and not a runtime's options
    fixes:
      - action: give the importer only its configuration file, and put each setting into that file
        snippet: ./tidl_model_import.out your_config.txt
        basis: reproduced
examples:
  fires:
    - log: |
        ./tidl_model_import.out: unrecognized option '--accuracy_level'
        Usage:
        This tool reads import parameters from the config file.
      line: 3
      says: ["error: the importer does not accept an argument", numParamBits]
    - log: This tool reads import parameters from the config file.
      line: 1
      says: printed its help
  silent:
    - log: "./camera: unrecognized option '--gain'"
