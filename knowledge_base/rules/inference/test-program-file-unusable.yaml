summary: TI's test program cannot open a file that its configuration names
title: TI's test program cannot open `{{ file.path }}`
title_if:
  - {if: not file.path, title: "the configuration file of TI's test program does not set {{ keys }}"}
  - {if: is_empty, title: "TI's test program cannot read `{{ file.path }}`, because it is empty"}
  - {if: is_output, title: "TI's test program cannot write `{{ file.path }}`"}
severity: error
if: test_program_run
when:
  file: [network_file_missing, artifact_unreadable, compile_file_unwritable, test_app_file_unreadable]
let:
  keys: >-
    "`outData`" if file.kind == "compile_file_unwritable" else "`inData`" if file.kind == "artifact_unreadable"
    else "`netBinFile` or `ioConfigFile`"
  is_empty: file.kind == "test_app_file_unreadable" and not file.is_reference
  is_output: file.kind == "compile_file_unwritable"
  lacks_number: 'file.path and "io" in file.path | lower and file.path.endswith(("_", "_.bin", "io.bin"))'
supersedes: [network-file-missing, artifact-file-missing, compile-file-unwritable]
explains: [aftermath, network_file_missing, artifact_unreadable]
causes:
  - summary: the key is missing, is misspelt, or has no spaces round its `=`
    confidence: likely
    if: not file.path
    because: the test program passes over every word that is not one of its keys
    fixes:
      - {action: "write {{ keys }} in the form `key = \"path\"`, with a space on each side of `=`", basis: reproduced}
  - summary: the copy or the import that wrote the file did not finish
    confidence: likely
    if: is_empty
    because: the test program could open the file, but read nothing from it
    fixes:
      - use: copy-final-artifacts
  - summary: "`writeOutput` is 0, so the program compares its result with the file `outData`, which does not exist"
    confidence: likely
    if: file.is_reference
    because: the program writes that file only when `writeOutput` is 1
    fixes:
      - {action: set `writeOutput` to 1 in the configuration file, basis: reproduced}
  - summary: the path in `ioConfigFile` lacks the `1` that the importer adds to the name
    confidence: likely
    if: lacks_number
    because: the importer appends `1.bin` to `outputParamsFile`, so a file of this name does not exist
    fixes:
      - action: set `ioConfigFile` to the file that the importer wrote
        snippet: ioConfigFile = {{ file.path.removesuffix(".bin") }}1.bin
        language: text
        basis: reproduced
  - summary: the path in `netBinFile`, `ioConfigFile` or `inData` is wrong, or the file is missing
    confidence: likely
    if: file.path and not is_output and file.kind != "test_app_file_unreadable"
    because: a relative path starts at the working directory, and a path with a space must stand in straight quotes
    evidence:
      - {if: lacks_number, then: possible}
    fixes:
      - action: in the configuration file, replace `{{ file.path }}` with the absolute path of a file that exists
        basis: reproduced
  - summary: the folder of `outData` does not exist, or is read-only
    confidence: likely
    if: is_output and file.path
    because: the test program does not create folders
    fixes:
      - action: create the output folder, or set `outData` to a path that you can write to
        snippet: mkdir -p {{ file.path.rpartition("/") | first or "." }}
        basis: reproduced
examples:
  fires:
    - log: |
        Processing config file #0 : run_lanes.txt
        Could Not Open Files nets/lanes_io_.bin
      line: 2
      says: ioConfigFile = nets/lanes_io_1.bin
    - log: |
        Processing config file #0 : run_lanes.txt
        Could not open frames/day.bin file for reading
      line: 2
      says: "likely: the path in `netBinFile`"
    - log: |
        Processing config file #0 : run_lanes.txt
        Could not open results/lanes.bin file for writing
      line: 2
      says: mkdir -p results
    - log: |
        Processing config file #0 : run_lanes.txt
        Could Not Open Files
      line: 2
      says: "a space on each side"
    - log: |
        Processing config file #0 : run_lanes.txt
        Could Not Read nets/lanes_io_1.bin
      line: 2
      says: "because it is empty"
    - log: |
        Processing config file #0 : run_lanes.txt
        Could not open golden.bin file for Refernce comparing
      line: 2
      says: "`writeOutput` to 1"
    - log: |
        Processing config file #0 : run_lanes.txt
        Could not open  file for writing
      line: 2
      says: does not set `outData`
      omits: mkdir
  silent:
    - log: |
        Processing config file #0 : out/lanes.qunat_stats_config.txt
        Could not open frames/day.bin file for reading
