# Steps for the demo applications, TVM and the AM57x importer.

gst-verbose:
  action: >-
    run edgeai-gst-apps without its status screen, which hides messages, and with GStreamer's own warnings turned on
  snippet: GST_DEBUG=2 ./app_edgeai.py -n -v your_config.yaml 2>&1 | tee app.log
  basis: inferred

gst-init-script:
  action: >-
    set `SOC` with the start-up script of edgeai-gst-apps, which also sets up the cameras, replaces `PYTHONPATH` and
    deletes GStreamer's plugin cache
  snippet: source /opt/edgeai-gst-apps/init_script.sh
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/init_script.sh

tvm-environment:
  action: >-
    set the paths of the cross-compilers in this shell with TI's `setup_env.sh`. Tags before `10_01_03_00` do not have
    that script, so export `ARM64_GCC_PATH` and `CGT7X_ROOT` by hand there
  snippet: |
    export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
    cd /path/to/edgeai-tidl-tools &&
      if [ -d scripts/setup ]; then source scripts/setup/setup_env.sh "$SOC"; else source ./setup_env.sh "$SOC"; fi
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md

optimize-frozen-graph:
  action: freeze the TensorFlow graph, pass it through `optimize_for_inference`, and import the optimized graph
  snippet: |
    python -m tensorflow.python.tools.optimize_for_inference --input=frozen.pb --output=optimized.pb \
        --input_names=YOUR_INPUT --output_names=YOUR_OUTPUT
  basis: documented
  source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst

am57x-runtime-state:
  action: check that CMEM is loaded, and that the EVE monitor's trace ends with `Done OpenCL runtime initialization`
  snippet: |
    lsmod | grep cmem; cat /proc/cmem
    cat /sys/kernel/debug/remoteproc/remoteproc0/trace0
  basis: documented
  source: https://github.com/TexasInstruments/processor-sdk-doc/blob/4b155034/source/linux/Foundational_Components/Machine_Learning/tidl.rst
