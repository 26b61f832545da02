summary: a file that the model's entry names does not exist
title: TI's example does not find the file that `{{ key }}` names, and has no valid address to download it from
severity: error
when:
  fault:
    - {kind: python_exception, where: {family: example-download-address}}
    - {kind: python_exception, where: {exception: {ends_with: [.MissingSchema, .InvalidSchema]}}}
also:
  place: {kind: traceback_frame, before: fault, near: 6}
  fetcher: {kind: traceback_frame, where: {caller: download_model}, before: fault, cite: false}
let:
  key: (fault.subject == "meta_arch_url" and "meta_layers_names_list") or "model_path"
if: fault.exception == "KeyError" or fetcher and in_ti_script
explains: [aftermath]
causes:
  - summary: the file at `{{ key }}` in the model's entry does not exist
    confidence: likely
    because: the example reads the address in `source` only when that file is missing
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
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-tidl-tools/examples/osrt_python/common_utils.py", line 280, in download_model
        requests.exceptions.MissingSchema: Invalid URL 'none': No scheme supplied.
      line: 3
      says: absolute path as `model_path`
  silent:
    - log: |
        File "/srv/shop/cart.py", line 26, in total
        KeyError: 'model_url'
