summary: a file that the model's entry names does not exist
title: TI's example does not find the file that `{{ key }}` names, and has no address to download it from
severity: error
when:
  fault: {kind: python_exception, where: {family: example-download-address}}
also:
  place: {kind: traceback_frame, before: fault, near: 6}
let:
  key: (fault.subject == "model_url" and "model_path") or "meta_layers_names_list"
explains: [aftermath]
causes:
  - summary: the file at `{{ key }}` in the model's entry does not exist
    confidence: likely
    because: the example reads `{{ fault.subject }}` only when that file is missing
    fixes:
      - action: >-
          write the file's absolute path as `{{ key }}` in `model_configs.py`. A relative path starts at the folder in
          which you start the script
        basis: inferred
examples:
  fires:
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 280, in download_model
        KeyError: 'model_url'
      line: 2
      says: absolute path as `model_path`
    - log: |
        File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 310, in download_model
        KeyError: 'meta_arch_url'
      line: 2
      says: absolute path as `meta_layers_names_list`
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        KeyError: 'model_url'
