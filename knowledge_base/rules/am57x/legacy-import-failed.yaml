summary: the stand-alone import fails, and only its summary is shown
title: the import failed, and the lines that name the layer are not in this log
severity: error
tells: symptom
general: true
when:
  failure: [legacy_sort_failed, legacy_import_error, legacy_import_failed]
explains: [legacy_fallout, aftermath]
causes:
  - summary: the importer skipped layers that it does not support, or could not merge
    confidence: possible
    because: that leaves a disconnected graph, which it reports as a sorting or topology error
    fixes:
      - action: compare the model with TI's list of supported layers, and cut off or replace the others
        basis: inferred
collect:
  - action: give tidldiag the importer's whole output, where earlier lines name each layer
    snippet: tidldiag run --save import.log -- ./tidl_model_import.out your_config.txt
examples:
  fires:
    - {log: "Error in sorting layers: matching layer cannot be found!", line: 1, omits: AM57x}
    - {log: "TIDL import failed. Please check error messages.", line: 1}
  silent:
    - log: "Num of Layer Detected :  20"
