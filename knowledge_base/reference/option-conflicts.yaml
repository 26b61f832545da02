# Settings that the compiler refuses together. `options` is a choice that it accepts, and `config` is the same choice in
# the stand-alone importer's keys.
mode_2_on_one_core:
  problem: "`inference_mode` 2 (low latency) needs more than one core, but `num_cores` is 1"
  remedy: use `inference_mode` 0 for one core, or raise `num_cores` on an SoC with several C7x cores
  options: &one_core {"advanced_options:inference_mode": 0, "advanced_options:num_cores": 1}
  config: &one_core_config "inferenceMode = 0\nnumCores = 1"
mode_0_on_many_cores:
  problem: "`inference_mode` 0 uses one core, but `num_cores` is more than 1"
  remedy: set `num_cores` to 1, or choose `inference_mode` 1 (high throughput) or 2 (low latency)
  options: *one_core
  config: *one_core_config
mode_1_on_this_soc:
  problem: "`inference_mode` 1 (high throughput) is not available on the SoC of these tools"
  remedy: use `inference_mode` 0 with one core
  options: *one_core
  config: *one_core_config
mode_1_batch:
  problem: >-
    `inference_mode` 1 (high throughput) needs several cores, and a batch size that is a multiple of `num_cores` all
    through the model
  remedy: use `inference_mode` 0 with one core, or export the model with such a batch size
  options: *one_core
  config: *one_core_config
mode_2_high_resolution:
  problem: "`high_resolution_optimization` cannot be used with `inference_mode` 2 (low latency)"
  remedy: turn off `high_resolution_optimization`, or use `inference_mode` 0
  options: &no_tiling {"advanced_options:high_resolution_optimization": 0}
  config: &no_tiling_config enableHighResOptimization = 0
mode_2_batch_mode:
  problem: "`batch_mode` 1 cannot be used with `inference_mode` 2 (low latency)"
  remedy: turn off `batch_mode`, or use `inference_mode` 0
  options: {"advanced_options:batch_mode": 0}
  config: batchMode = 0
high_resolution_mixed_precision:
  problem: "`high_resolution_optimization` cannot be used with `output_feature_16bit_names_list` in an 8-bit model"
  remedy: turn off `high_resolution_optimization`, or leave out the list of 16-bit layers
  options: *no_tiling
  config: *no_tiling_config
high_resolution_batch:
  problem: "`high_resolution_optimization` cannot be used with a batch size above 1"
  remedy: turn off `high_resolution_optimization`, or export the model with a batch size of 1
  options: *no_tiling
  config: *no_tiling_config
