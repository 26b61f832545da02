summary: the stand-alone import fails, and the log shows only its summary
title: the import failed, and the lines that name the layer are not in this log
severity: error
tells: symptom
general: true
when:
  failure: [legacy_sort_failed, legacy_import_error, legacy_import_failed]
explains: [legacy_fallout, aftermath]
causes:
  - summary: the importer skipped layers that it does not support, or that it could not merge into other layers
    confidence: possible
    because: a skipped layer leaves a gap in the graph, which the importer reports as a sorting or topology error
    fixes:
      - action: >-
          compare the model with TI's list of supported layers, and cut off or replace the layers that are not on it
        basis: inferred
collect:
  - action: run the import again, and give tidldiag its whole output, in which earlier lines name each skipped layer
    snippet: tidldiag run --save import.log -- ./tidl_model_import.out your_config.txt
examples:
  fires:
    - {log: "Error in sorting layers: matching layer cannot be found!", line: 1, omits: AM57x}
    - {log: "TIDL import failed. Please check error messages.", line: 1}
  silent:
    - log: "Num of Layer Detected :  20"
