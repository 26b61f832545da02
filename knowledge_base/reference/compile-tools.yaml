# The parts of the tools that a compile needs: the file, the stand-alone importer's key for it, and the step that needs it.
calibration: {name: the calibration program, file: PC_dsp_test_dl_algo.out, key: tidlStatsTool, step: calibration}
compiler: {name: the network compiler, file: ti_cnnperfsim.out, key: perfSimTool, step: memory planning}
config: {name: the device configuration, file: device_config.cfg, key: perfSimConfig, step: memory planning}
