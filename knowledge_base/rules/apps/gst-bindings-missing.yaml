summary: Python cannot load GStreamer
title: edgeai-gst-apps cannot load GStreamer's bindings for Python
severity: error
when:
  lack: {kind: python_exception, where: {exception: ValueError, message: {starts_with: Namespace Gst}}}
if: tidl_involved
explains: [aftermath]
causes:
  - summary: the application runs outside TI's Edge AI image, where GStreamer's type libraries are not installed
    confidence: likely
    because: Python's `gi` module loads GStreamer through those files
    fixes:
      - action: use TI's Edge AI image, or on Debian and Ubuntu install these packages
        snippet: sudo apt-get install gir1.2-gstreamer-1.0 gir1.2-gst-plugins-base-1.0
        basis: inferred
examples:
  fires:
    - log: |
        File "/opt/edgeai-gst-apps/apps_python/gst_wrapper.py", line 6, in <module>
        ValueError: Namespace GstApp not available
      line: 2
  silent:
    - log: "ValueError: Namespace Gtk not available"
