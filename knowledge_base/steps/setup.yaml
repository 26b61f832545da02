# Steps that set up a PC for TIDL, or show how a machine is set up.
#
# Tag 11_02_04_00 moved TI's scripts to scripts/setup. The SDK does not tell which layout a checkout has: back-ports
# bring the new one to older SDKs, and the branch legacy/rel_11_02 keeps the old one. So the snippets test the checkout.
# The older scripts download nothing while TIDL_TOOLS_PATH is set, and add the tools to the end of LD_LIBRARY_PATH, where
# those of an earlier set-up would hide them. Nothing may run after a `cd` that failed.

run-setup-script:
  action: >-
    [[purpose]] with TI's set-up script, which downloads the tools, installs Python packages and replaces files
    under `tools`. Run it in a Python 3.10 environment (3.6 for tools 8.x), and read its output for errors
  with: {purpose: set up the PC}
  snippet: |
    export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
    cd /path/to/edgeai-tidl-tools && unset TIDL_TOOLS_PATH &&
      if [ -d scripts/setup ]; then  # tools 11.2 and later
        bash scripts/setup/setup.sh && source scripts/setup/setup_env.sh "$SOC"
      else
        source ./setup.sh && export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
      fi
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md

download-tools-again:
  action: >-
    download the tools again with TI's set-up script, which also installs Python packages and replaces files under
    `tools`. From 11.2 the script keeps any tools that it finds, so these commands first rename the folder `tools`
  snippet: |
    export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
    cd /path/to/edgeai-tidl-tools && unset TIDL_TOOLS_PATH &&
      if [ -d scripts/setup ]; then  # tools 11.2 and later
        mv tools "tools.before-$(date +%s)"
        bash scripts/setup/setup.sh && source scripts/setup/setup_env.sh "$SOC"
      else
        source ./setup.sh && export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
      fi
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/e4f9682/scripts/setup/setup.sh

create-python-environment:
  action: >-
    create and activate a Python [[version]] environment, because TI builds its wheels for that version only
  with: {version: "3.10"}
  snippet: python[[version]] -m venv ~/tidl-env && source ~/tidl-env/bin/activate
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md

export-tools-paths:
  action: set `TIDL_TOOLS_PATH` and `LD_LIBRARY_PATH` in the shell, before Python or Jupyter starts
  snippet: |
    # The folder is tools/<SoC>/tidl_tools in edgeai-tidl-tools, or tidl_tools before tag 10_01_03_00.
    export TIDL_TOOLS_PATH=/path/to/tidl_tools
    export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md

source-environment-script:
  action: >-
    set the variables for your SoC in this shell with TI's `setup_env.sh`, which exists from tag `10_01_03_00`
  snippet: |
    export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
    cd /path/to/edgeai-tidl-tools &&
      if [ -d scripts/setup ]; then  # tools 11.2 and later
        source scripts/setup/setup_env.sh "$SOC"
      else
        source ./setup_env.sh "$SOC" && export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
      fi
  if: sdk_may_be(">=10.0")
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md

use-ti-container:
  action: >-
    work in TI's container, whose build downloads Ubuntu 22.04 with the Python that the tools need. Run TI's set-up
    script inside the container each time that it starts
  snippet: |
    # Before tools 9.2, follow the README instead.
    cd /path/to/edgeai-tidl-tools && bash scripts/docker/build_docker.sh && bash scripts/docker/run_docker.sh
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/b3a7c2c/scripts/docker/README.md

list-python-packages:
  action: see which Python runs the script, and which packages it has
  snippet: |
    python3 -c "import sys; print(sys.executable, sys.version)"
    python3 -m pip list | grep -iE 'onnx|tflite|tvm|dlr|numpy|protobuf|osrt'
  basis: inferred

doctor-on-host:
  action: >-
    check the PC's Python, TI's packages, the tools folder and the variables, in the shell from which you start the
    script; the check changes nothing
  snippet: tidldiag doctor
  if: not host_checked and host != "board" and not sdk_is("legacy")
  basis: inferred

doctor-on-board:
  action: >-
    check the board's SDK, C7x, shared heap and permissions with `doctor`, which changes nothing on the board. Run this
    on the PC, and log in as the user who starts the application
  snippet: tidldiag doctor --script | ssh root@your-board sh | tidldiag your.log -
  if: not board_checked and not sdk_is("legacy")
  applies: {host: board}
  basis: inferred

install-ti-runtime:
  action: >-
    uninstall [[what]], then let TI's set-up script download the tools and install TI's wheel. First activate a Python
    3.10 environment (3.6 for tools 8.x). With edgeai-benchmark, ModelMaker or tidlrunner, run that project's set-up
    script instead
  with: {what: every copy of onnxruntime, packages: onnxruntime onnxruntime-gpu onnxruntime-tidl}
  snippet: |
    export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
    cd /path/to/edgeai-tidl-tools && unset TIDL_TOOLS_PATH &&
      python3 -m pip uninstall -y [[packages]] &&
      if [ -d scripts/setup ]; then  # tools 11.2 and later
        bash scripts/setup/setup.sh && source scripts/setup/setup_env.sh "$SOC"
      else
        source ./setup.sh && export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
      fi
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/setup.sh

use-image-runtime:
  action: >-
    on the board, use the system's `python3` outside any virtual environment, because TI's runtimes come with the SDK
    image. If pip has overwritten one of them, save your files and flash the image again, which erases the SD card
  basis: inferred

activate-environment:
  action: >-
    activate the Python environment in which TI's set-up script ran, in the shell or the notebook kernel that starts
    your script
  basis: inferred

compile-on-pc:
  action: compile the model on an x86-64 Linux PC, and copy the model and its artifacts folder to the board
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/19e8987/docs/faq.md

choose-tag-for-soc:
  action: >-
    download the tag of edgeai-tidl-tools that TI lists for your SoC and SDK into a new folder, and run the set-up script
    there
  snippet: tidldiag explain {{ soc or "YOUR_SOC" }}  # lists the tags
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/docs/sdk_version_compatibility_table.md

set-proxy:
  action: if your network has a proxy, set it in this shell, and also in the container if you use one
  snippet: export https_proxy=http://PROXY:PORT http_proxy=http://PROXY:PORT
  basis: inferred
