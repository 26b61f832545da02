summary: a download fails
title: "{{ fault.speaker }} could not download a file"
title_if:
  - if: fault.subject
    title: "{{ fault.speaker }} could not download `{{ fault.subject }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: download}}
explains: [aftermath]
subjects: fault.subject
causes:
  - summary: the machine cannot reach the server, often because a proxy is not set, or the address no longer exists
    confidence: possible
    because: line {{ fault.line }} is about a download
    fixes:
      - action: open the address in a browser, to see whether the file still exists
        basis: inferred
      - use: set-proxy
collect:
  - use: run-under-tidldiag
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-benchmark/edgeai_benchmark/lanes.py", line 26, in run
        RuntimeError: failed to download https://example.com/lanes.onnx
      line: 3
      says: ["`https://example.com/lanes.onnx`", "proxy"]
  silent:
    - log: |
        ERROR: failed to download the update
