# Steps for the demo applications, TVM and the AM57x importer.

gst-verbose:
  action: run it without the status screen, which hides messages, and with GStreamer's own warnings on
  snippet: GST_DEBUG=2 ./app_edgeai.py -n -v your_config.yaml 2>&1 | tee app.log
  basis: inferred

gst-init-script:
  action: source the applications' start-up script, which sets `SOC` and sets up the cameras
  snippet: source /opt/edgeai-gst-apps/init_script.sh
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/init_script.sh

tvm-environment:
  action: set up this shell; before tag `10_01_03_00` there is no `setup_env.sh`, so export the variable by hand
  snippet: cd edgeai-tidl-tools && source ./setup_env.sh "$SOC"
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md

optimize-frozen-graph:
  action: freeze the graph, pass it through TensorFlow's `optimize_for_inference`, and import the result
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
