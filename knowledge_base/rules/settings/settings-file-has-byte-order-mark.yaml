summary: a prototxt or an import configuration is not saved as plain text
title: >-
  the file is saved as {{ encoding }},
  so TIDL {{ outcome }}
severity: error
severity_if: {warning: is_slight or import_passed}
when:
  fault: settings_encoding_wrong
let:
  is_slight: fault.file == "import" and fault.encoding == "utf-8-sig"
  encoding: >-
    "UTF-8 with a byte-order mark" if fault.encoding == "utf-8-sig" else fault.encoding | upper
  outcome: >-
    "skips its first setting" if is_slight else "cannot read it"
explains: [prototxt_unreadable]
causes:
  - summary: an editor or a shell on Windows saved the file in this encoding
    confidence: likely
    because: TIDL reads the bytes as they are, so the mark at the start becomes part of the first word
    fixes:
      - {action: save the file as UTF-8 without a byte-order mark (BOM), basis: reproduced}
examples:
  fires:
    - location: file
      events:
        - {kind: settings_encoding_wrong, origin: settings, location: file,
           fields: {encoding: utf-8-sig, file: prototxt}}
  silent:
    - options: {tensor_bits: 16}
