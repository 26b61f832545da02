summary: ModelMaker's training stops because of how the machine is set up
title: the training packages are not the versions that ModelMaker needs
title_if:
  - {if: failure.problem == "shared_memory", title: the training ran out of shared memory while it loaded its data}
severity: error
when:
  failure: training_setup_failed
if: in_ti_script or is_guess
explains: [aftermath, training_setup_failed]
causes:
  - summary: PyTorch or mmcv was installed, or upgraded, outside ModelMaker's set-up script
    if: failure.problem == "versions"
    confidence: likely
    because: mmcv is built for one version of PyTorch, and PyTorch 2.6 refuses older checkpoints by default
    fixes:
      - action: make a new Python environment, and install into it only with the set-up script that ModelMaker's README names
        basis: inferred
  - summary: "`/dev/shm` is too small, as it is in a Docker container by default"
    if: failure.problem == "shared_memory"
    confidence: likely
    because: PyTorch's workers pass each batch through that folder
    fixes:
      - use: enlarge-shared-memory
examples:
  fires:
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-mmdetection/mmdet/__init__.py", line 17, in <module>
        AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.
      line: 3
      says: new Python environment
    - log: |
        Traceback (most recent call last):
          File "/srv/edgeai-modelmaker/scripts/run_modelmaker.py", line 70, in main
        RuntimeError: It is possible that dataloader's workers are out of shared memory.
      line: 3
      says: --shm-size
  silent:
    - log: Weights loaded
