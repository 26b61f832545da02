summary: the importer guesses the element type of the calibration file
title: "`rawDataInElementType` is not set, so the importer reads the calibration file as {{ type }}, which may be wrong"
severity: warning
when:
  guess: raw_type_assumed
if: not compiled_through_runtime
let:
  type: '["uint8", "int8", "uint16", "int16", "uint32", "int32", "float32"][guess.element_type] or "`inElementType`"'
causes:
  - summary: if the file holds another type, such as float32, the ranges are wrong and so are the model's results
    confidence: possible
    because: a raw file does not state its type, so the importer takes that of the network's input
    fixes:
      - action: set `rawDataInElementType` in the import configuration to the type of the file, and import again
        snippet: |
          # 0 is uint8, 1 int8, 2 uint16, 3 int16 and 6 float32
          rawDataInElementType = 6
        language: text
        basis: inferred
examples:
  fires:
    - log: "[TIDL Import]  WARNING: Raw data format used is same as inElementType 1, as it was not provided by user"
      line: 1
      says: [as int8, rawDataInElementType = 6]
  silent:
    - log: Invalid inElementType parameter(9) setting, it should be 0 to 3
