summary: the model that TI's example downloaded cannot be read
title: the model file that TI's example downloaded is not a model
severity: error
when:
  fault:
    - {kind: python_exception, where: {exception: {contains: [DecodeError, struct.error]}}}
    - model_file_unparsable
  place: {kind: traceback_frame, where: {caller: download_model}, before: fault}
supersedes: [model-file-corrupt]
explains: [aftermath]
causes:
  - summary: the download was cut short, or a proxy sent a web page in place of the model
    confidence: likely
    because: the example does not check the file, and does not download it again while it exists
    fixes:
      - action: delete the model's file in `models/public`, and run the example again. This shows what each file holds
        snippet: file ../../../models/public/*
        basis: inferred
      - use: set-proxy
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 290, in download_model
        google.protobuf.message.DecodeError: Unexpected end-group tag
      line: 2
  silent:
    - log: |
        File "/srv/shop/orders.py", line 29, in read
        google.protobuf.message.DecodeError: Unexpected end-group tag
