summary: ModelMaker's training cannot use the GPU
title: ModelMaker's training finds no GPU that it can use
title_if:
  - {if: failure.problem == "full", title: "ModelMaker's training ran out of GPU memory"}
severity: error
when:
  failure: training_gpu_failed
  place: {kind: traceback_frame, where: {file: {contains: [modelmaker, edgeai-mmdet, edgeai-torchvision, edgeai-yolox]}}, cite: false}
explains: [aftermath, training_gpu_failed]
causes:
  - summary: "`num_gpus` is above 0, but there is no NVIDIA driver or PyTorch is the CPU build"
    if: failure.problem == "absent"
    confidence: likely
    because: this happens in training, before TIDL is used
    fixes:
      - {action: "set `num_gpus: 0` under `training` in the config file, which trains on the CPU", basis: inferred}
  - summary: the batch is too large for this GPU
    if: failure.problem == "full"
    confidence: likely
    because: this happens in training, before TIDL is used
    fixes:
      - {action: "lower `batch_size` under `training` in the config file", basis: inferred}
examples:
  fires:
    - log: |
        File "/srv/edgeai-modelmaker/scripts/run_modelmaker.py", line 80, in main
        AssertionError: Torch not compiled with CUDA enabled
      line: 2
    - log: |
        File "/srv/edgeai-modelmaker/scripts/run_modelmaker.py", line 80, in main
        RuntimeError: CUDA out of memory. Tried to allocate 200.00 MiB
      line: 2
  silent:
    - log: |
        File "/srv/llm/train.py", line 80, in main
        RuntimeError: CUDA out of memory. Tried to allocate 200.00 MiB
