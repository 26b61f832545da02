summary: a file from an earlier step of the compile is missing
title: the compiler cannot open a file that an earlier step should have written
title_if:
  - if: file.path
    title: the compiler cannot open `{{ file.path.rstrip(".") }}`, which an earlier step should have written
severity: error
tells: symptom
if: tidl_ran or named
when:
  file: network_file_missing
also:
  named: {kind: network_file_missing, where: {path: {contains: tidl}}, cite: false}
explains: [aftermath, import_error, host_allocation_failed, dataflow_info_missing]
causes:
  - summary: the output folder does not exist or cannot be written
    confidence: possible
    because: the importer does not create the output folder
    fixes:
      - action: >-
          create the folder that `artifacts_folder` names. For the stand-alone importer, create the folder of
          `outputNetFile`
        basis: inferred
  - summary: the import failed before it wrote the network
    confidence: possible
    because: this line follows any such failure
    fixes:
      - use: run-under-tidldiag
examples:
  fires:
    - log: "ERROR  : TIDL Model Check cannot open the result network file out/lanes_net.bin."
      line: 1
    - log: "[TIDL Import]  ERROR: Could not open file out/tempDir/subgraph_0_tidl_net.bin -- [tidl_import_core.cpp, 910]"
      line: 1
  silent:
    - log: Could Not Open Files scores.csv
