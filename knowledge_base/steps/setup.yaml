# Steps that set up a PC for TIDL, or show how it is set up.

run-setup-script:
  action: >-
    in a Python {{ "3.6" if sdk_is("<=8.6") else "3.10" }} environment{% if not sdk %} (3.6 for tools 8.x){% endif %},
    source TI's set-up script and read its output for errors{% if sdk_may_be(">=11.2") %}; from 11.2 the scripts are in
    `scripts/setup`{% endif %}
  snippet: |
    cd edgeai-tidl-tools
    unset TIDL_TOOLS_PATH  # while it is set, the tools are not downloaded
    {% if soc and ref.socs[soc].c7x_cores %}
    export SOC={{ ref.socs[soc].tools_soc }}
    {% else %}
    export SOC=YOUR_SOC    # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
    {% endif %}
    source ./setup.sh
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md

export-tools-paths:
  action: >-
    set both paths in the shell before Python or Jupyter starts; from tools 10_01_03_00, `source setup_env.sh <SOC>`
    does this
  snippet: |
    export TIDL_TOOLS_PATH=/path/to/tidl_tools  # in edgeai-tidl-tools, or under its tools/<SOC>
    export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/09_02_09_00/README.md

list-python-packages:
  action: see which Python runs the script, and which packages it has
  snippet: |
    python3 -c "import sys; print(sys.executable, sys.version)"
    python3 -m pip list | grep -iE 'onnx|tflite|tvm|dlr|numpy|protobuf|osrt'
  basis: inferred

use-ti-container:
  action: or work in TI's container, which has the Ubuntu and the Python that the tools are built for
  snippet: |
    source ./scripts/docker/build_docker.sh  # with SOC exported; before tools 9.2, follow the README
    source ./scripts/docker/run_docker.sh
    source ./setup.sh                        # inside the container, each time it starts
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/advanced_setup.md
