# Steps that set up a PC for TIDL, or show how a machine is set up.
#
# Tag 11_02_04_00 moved TI's scripts to scripts/setup. Where the tag is not known, the snippets test the checkout.
# The older scripts download nothing while TIDL_TOOLS_PATH is set, and add the tools to the end of LD_LIBRARY_PATH, where
# those of an earlier set-up would hide them. The newer ones download the tools of every SoC unless SOC names one.
# Nothing may run after a `cd` that failed, or while SOC is empty.

run-setup-script:
  action: >-
    [[purpose]] with TI's set-up script, which installs packages into Python {{ tools_python or "3.10" }}, and deletes and
    downloads its tools
  with:
    purpose: set up the PC
    enter: &enter |
      export SOC={{ soc_setting or "" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
      cd /path/to/edgeai-tidl-tools && : "${SOC:?}" && unset TIDL_TOOLS_PATH &&
    first: ""
    set_aside: ""
    new: &new '[[set_aside]]bash scripts/setup/setup.sh && source scripts/setup/setup_env.sh "$SOC"'
    old: &old source ./setup.sh && LD_LIBRARY_PATH=$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH
  snippet: &setup-snippet |
    [[enter]][[first]]
      if [ -d scripts/setup ]; then
        [[new]]
      else [[old]]; fi
  variants: &setup-variants
    - if: uses_wheel_tools
      action: >-
        in a Python 3.10 environment of its own, download and install TI's TVM wheel for AM62D, which has the tools
      snippet: |
        cd /path/to/edgeai-tidlrunner && ./devices/setup_am62d.sh &&
          source devices/am62d_env.sh
      source: &am62d-scripts https://github.com/TexasInstruments/edgeai-tidlrunner/tree/148803a/devices
    - if: soc and not soc_setting and ref.socs[soc].unlisted
      action: set up the PC with the TIDL tools that TI supplies for {{ soc_name }}, which edgeai-tidl-tools does not list
      snippet: tidldiag explain {{ soc }}
    - if: tools_take_device
      snippet: |
        export DEVICE=j7
        cd /path/to/edgeai-tidl-tools && unset TIDL_TOOLS_PATH &&[[first]]
          [[old]]
    - {if: has_old_scripts, snippet: "[[enter]][[first]]\n  [[old]]"}
    - {if: has_new_scripts, snippet: "[[enter]][[first]]\n  [[new]]"}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md

# Some versions of the newer script keep the tools that they find, and the newest deletes them.
download-tools-again:
  action: >-
    download the tools again with TI's set-up script, which also installs Python packages, and deletes or renames the
    old tools
  with:
    enter: *enter
    new: *new
    old: *old
    first: ""
    set_aside: "{ mv tools \"tools.$(date +%s)\" || true; } &&\n    "
  snippet: *setup-snippet
  variants: *setup-variants
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/e4f9682/scripts/setup/setup.sh

run-runner-setup:
  action: >-
    download the tools with tidlrunner's set-up script, which also replaces onnx, onnxruntime and protobuf in this
    Python environment
  snippet: ./setup_runner_pc.sh
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/9f66dda/setup_runner_pc.sh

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
    export TIDL_TOOLS_PATH=/path/to/tidl_tools  # in edgeai-tidl-tools/tools/<SoC>
    export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
  variants:
    - &am62d-environment
      if: uses_wheel_tools
      action: set the variables for AM62D in this shell with TI's `am62d_env.sh`
      snippet: source /path/to/edgeai-tidlrunner/devices/am62d_env.sh
      source: *am62d-scripts
    - if: &before-setup-env sdk_is("<=9.2") or tools_in_use and tools_in_use < "10_01_03"
      snippet: |
        export TIDL_TOOLS_PATH=/path/to/edgeai-tidl-tools/tidl_tools
        export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md

source-environment-script:
  action: set the variables for your SoC in this shell with TI's `setup_env.sh`
  with: &environment-parameters
    enter: |
      export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
      cd /path/to/edgeai-tidl-tools &&
    new: source scripts/setup/setup_env.sh "$SOC"
    old: source ./setup_env.sh "$SOC" && LD_LIBRARY_PATH=$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH
  snippet: &environment-snippet |
    [[enter]] if [ -d scripts/setup ]
      then [[new]]
      else [[old]]; fi
  variants: &environment-variants
    - *am62d-environment
    - if: *before-setup-env
      action: set the paths in this shell by hand, because this release has no `setup_env.sh`
      snippet: |
        cd /path/to/edgeai-tidl-tools && export TIDL_TOOLS_PATH=$PWD/tidl_tools &&
          export LD_LIBRARY_PATH=$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH &&
          export ARM64_GCC_PATH=$(echo "$PWD"/gcc-arm-*-gnu) CGT7X_ROOT=$(echo "$PWD"/ti-cgt-c7000_*S)
      source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md
    - {if: has_old_scripts, snippet: "[[enter]]\n  [[old]]"}
    - {if: has_new_scripts, snippet: "[[enter]] [[new]]"}
  if: sdk_may_be(">=10.0")
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md

tvm-environment:
  action: set the paths of the tools and the cross-compilers in this shell with TI's `setup_env.sh`
  with: *environment-parameters
  snippet: *environment-snippet
  variants: *environment-variants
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
    in TI's Python {{ tools_python or "3.10" }} environment, uninstall [[what]] and run TI's set-up script, which installs
    TI's wheel, and deletes and downloads its tools
  with:
    enter: *enter
    new: *new
    old: *old
    set_aside: ""
    what: every copy of onnxruntime
    packages: onnxruntime onnxruntime-gpu onnxruntime-tidl
    first: "\n  pip3 uninstall -y [[packages]] &&"
  snippet: *setup-snippet
  variants: *setup-variants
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

run-from-own-folder:
  action: >-
    change to the folder that the script expects, and start it there. That is an example's own folder, such as
    `examples/osrt_python/ort`, or the top folder of edgeai-benchmark, ModelMaker or tidlrunner
  basis: inferred
