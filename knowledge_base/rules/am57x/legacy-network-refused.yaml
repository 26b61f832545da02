summary: the legacy TIDL library (AM57x, TDA2x) refuses an imported network
title: the TIDL library refused the imported network with error code {{ failure.status }}
about: |
  The importer of AM57x, TDA2x and TDA3x runs the network once on the PC to collect its ranges. The library checks each
  layer at that point, and returns a code that names the layer type and the parameter.
severity: error
when:
  failure: legacy_network_refused
let:
  reading: status_readings(failure.status) | selectattr("scheme", "eq", "legacy") | first
explains: [aftermath]
subjects: reading.symbol
causes:
  - summary: a layer of the model has a size or parameter that the TIDL library does not support
    confidence: possible
    because: the library checks every layer before it allocates memory, and stops at the first that it refuses
    evidence:
      - if: reading
        then: likely
        because: in the legacy TIDL, this code is `{{ reading.symbol }}` ({{ reading.meaning }})
    fixes:
      - action: >-
          find the layer in the table that the importer printed, and change the model to fit TI's limits. Convolutions
          may have kernels up to 7x7, stride 1 or 2 and 1024 channels, and fully connected layers 4096 nodes
        basis: inferred
        source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
examples:
  fires:
    - log: " TIDL returned with error code : -1006, refer to interface header file for error code details"
      line: 1
      says: TIDL_E_CONV_INVALID_KER_WIDTH
  silent:
    - log: "Num of Layer Detected :  20"
