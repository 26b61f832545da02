# What `doctor` expects of a PC and of a board.

runtimes: [onnxruntime, tflite_runtime, tvm]
# Packages that install into the same folder as TI's onnxruntime_tidl.
stock_onnxruntime: [onnxruntime, onnxruntime_gpu]
# The first ONNX Runtime whose wheels are built for NumPy 2.
numpy_2_from: "1.19"

# Files of `tidl_tools`, each with the work that needs it. `all` is any compile.
tools_files:
  libvx_tidl_rt.so: all
  libvx_tidl_rt.so.1.0: all
  device_config.cfg: all
  PC_dsp_test_dl_algo.out: all
  ti_cnnperfsim.out: all
  tidl_model_import_onnx.so: onnxrt
  libtidl_onnxrt_EP.so: onnxrt
  tidl_model_import_tflite.so: tflite
  libtidl_tfl_delegate.so: tflite

# The same for /usr/lib on a board.
board_libraries:
  libvx_tidl_rt.so: all
  libtidl_onnxrt_EP.so: onnxrt
  libtidl_tfl_delegate.so: tflite

# The library that holds OpenVX. Its file name ends in the SDK's version.
openvx_library: libtivision_apps.so

# How the names of the device files start that OpenVX opens in every release.
board_devices: [/dev/mem, /dev/rpmsg_ctrl]

# The first of these words in the device tree's `compatible`, or in the SoC's `family`, tells the SoC.
board_names:
  j742s2: j742s2
  j784s4: j784s4
  j721s2: j721s2
  j721e: j721e
  j722s: j722s
  am62a: am62a
  am62d: am62d
  am62: am62
  am57: am57x

# The port of OpenVX's rpmsg endpoint.
openvx_port: 13

# By SoC family.
#   c7x          The names in /sys/class/remoteproc. Every model uses the first.
#   heap         The end of the name in /dev/dma_heap. Newer kernels put `carveout_` before it.
#   device_name  DEVICE_NAME in the tools' device_config.cfg, and msmc_kb its MSMCSIZE_KB where that is known.
socs:
  j721e: {c7x: [64800000.dsp], heap: vision_apps_shared-memories, device_name: 0, msmc_kb: 7968}
  j721s2: {c7x: [64800000.dsp, 65800000.dsp], heap: vision_apps_shared-memories, device_name: 1}
  j784s4:
    c7x: [64800000.dsp, 65800000.dsp, 66800000.dsp, 67800000.dsp]
    heap: vision_apps_shared-memories
    device_name: 1
    msmc_kb: 2944
  j722s: {c7x: [7e000000.dsp, 7e200000.dsp], heap: vision_apps_shared-memories, device_name: 4}
  am62a: {c7x: [7e000000.dsp], heap: edgeai_shared-memories, device_name: 4}

# Why `doctor` could not check something, in words.
not_checked:
  unreadable: it could not be read
  timeout: the check did not finish in time
  failed: the check failed
  no-ldd: this system has no `ldd`
