# Steps that repair one thing on the PC. A log's rules and the rules for `doctor` output share them.

export-soc:
  action: set `SOC` to the name of your device, in the shell from which you start TI's scripts
  snippet: export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
  variants:
    - {if: uses_wheel_tools, snippet: "export SOC={{ soc_setting }}"}
    - {if: tools_take_device, action: "set `DEVICE`, which this release reads in place of `SOC`", snippet: export DEVICE=j7}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md

turn-off-avx:
  action: turn off AVX in TIDL's host emulation, which makes calibration slower
  snippet: export TIDL_RT_AVX_REF=0
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-benchmark/blob/r9.2/run_set_env.sh

use-avx2-processor:
  action: use a PC whose processor has AVX2 and FMA. For a virtual machine, pass the host's processor through to it
  basis: inferred

install-numpy-1:
  action: install NumPy 1 in place of the installed NumPy (TI pins 1.23.0 for Python 3.10), and keep TI's runtimes
  snippet: python3 -m pip install --upgrade 'numpy<2'
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt

ignore-user-packages:
  action: if the other NumPy is under `~/.local`, tell Python to ignore the packages in that folder
  snippet: export PYTHONNOUSERSITE=1
  basis: inferred

link-runtime-library:
  action: add the link `libvx_tidl_rt.so.1.0` to the tools folder, as TI's set-up script does
  snippet: ln -s libvx_tidl_rt.so "${TIDL_TOOLS_PATH:?}/libvx_tidl_rt.so.1.0"
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh

make-tools-executable:
  action: >-
    make the files in the tools folder readable and executable. If the tools still do not start, move the folder to
    a local Linux disk
  snippet: chmod a+rx "$TIDL_TOOLS_PATH"/*.out "$TIDL_TOOLS_PATH"/*.so
  basis: inferred

find-library-package:
  action: >-
    find the system package that has the missing library, and install that package. Do not link another version of the
    library to the missing name
  snippet: apt-file search [[library]]
  with: {library: THE_LIBRARY}
  basis: inferred

install-graphviz:
  action: install the system's Graphviz package (not the one from pip) if you want the pictures of the network
  snippet: sudo apt-get install graphviz
  basis: suggested
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/issues/5

update-conda-libstdcxx:
  action: install a newer libstdc++ in the conda environment
  snippet: conda install -c conda-forge 'libstdcxx-ng>=12'
  basis: inferred

leave-gpu-tools:
  action: >-
    work in TI's GPU container. To use the CPU tools instead, unset `TIDL_TOOLS_TYPE`, move the `tidl_tools` folder away
    and run TI's set-up script again
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/advanced_setup.md

enlarge-shared-memory:
  action: start the Docker container with 4 GB of shared memory, as TI does (the key is `shm_size` in Compose)
  snippet: docker run --shm-size=4096m YOUR_OTHER_OPTIONS YOUR_IMAGE
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/run_docker.sh

free-shared-memory:
  action: >-
    see what fills `/dev/shm`. TIDL's buffers are named `vashm_buff_*`, and you may delete them while no TIDL program is
    running
  snippet: ls -lhS /dev/shm | head
  basis: inferred

move-openvx-buffers:
  action: keep TIDL's buffers in another folder, which must exist and have a path of at most 64 characters
  snippet: options["advanced_options:temp_buffer_dir"] = "/var/tmp"
  language: python
  applies: {sdk: ">=11.0"}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md

use-cpu-provider:
  action: ask ONNX Runtime for the CPU provider only
  snippet: providers = ["CPUExecutionProvider"]
  language: python
  basis: inferred

install-pinned-onnx:
  action: install onnx [[version]], which TI pins for these tools
  snippet: python3 -m pip install onnx==[[version]]
  with: {version: 1.14.0}
  applies: {host: pc}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/requirements_pc.txt

import-model-tool:
  action: >-
    import the module by hand to see which package is missing, and install that package. With tools 10.0, do this in the
    folder edgeai-tidl-tools and put `scripts.` before the module's name
  snippet: python3 -c "from osrt_model_tools.[[what]]"
  with: {what: onnx_tools.tidl_onnx_model_optimizer import optimize}
  applies: {sdk: ">=10.0,<=11.1"}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/common_utils.py
