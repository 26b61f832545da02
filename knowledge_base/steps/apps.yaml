# Steps for the demo applications and the AM57x importer.

gst-verbose:
  action: >-
    run edgeai-gst-apps without its status screen, which hides messages, and with GStreamer's own warnings turned on
  snippet: GST_DEBUG=2 ./app_edgeai.py -n -v your_config.yaml 2>&1 | tee app.log
  basis: inferred

# TI's init_script.sh would do, but it also reloads a kernel module, changes clocks and sets up the cameras.
gst-init-script:
  action: set `SOC` to the board's own name for its SoC, with TI's `detect_soc.sh`
  snippet: source /opt/edgeai-gst-apps/scripts/detect_soc.sh
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-gst-apps/blob/464f70b/scripts/detect_soc.sh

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
