# Steps for failures on the board and in the TIDL runtime.

remote-core-states:
  action: list each remote core with its state and firmware, and what Linux said as it started them
  snippet: |
    grep . /sys/class/remoteproc/*/{name,state,firmware}
    dmesg | grep -iE 'remoteproc|rproc|rpmsg'
  applies: {host: board}
  basis: inferred

reboot-the-board:
  action: reboot the board, and from then on stop applications with Ctrl-C or SIGTERM, not `kill -9`
  applies: {host: board}
  basis: inferred

run-as-root:
  action: run it as root; start a container with `--privileged -v /dev:/dev`
  if: host != "pc"
  basis: inferred

restore-edgeai-overlay:
  action: >-
    list the SDK's memory overlay (its name has `edgeai` or `vision-apps`) under `name_overlays`
    in `uEnv.txt`, next to your own overlays, and reboot
  snippet: |
    grep name_overlays /run/media/*/uEnv.txt
    find /boot -name '*edgeai*.dtbo' -o -name '*vision-apps*.dtbo'
  if: not (soc == "am62a" and sdk_is("<=10.1"))  # AM62A had no such overlay then.
  basis: inferred

use-one-sdk-release:
  action: >-
    take the firmware in `/lib/firmware`, `libtivision_apps.so` and `libvx_tidl_rt.so` from one SDK release for this
    SoC, and reboot
  applies: {host: board}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/update_target.md

use-one-tools-folder:
  action: >-
    point `TIDL_TOOLS_PATH` and `LD_LIBRARY_PATH` at the one `tidl_tools` folder that the set-up script downloaded, and
    take any other release's off the library path
  snippet: export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH"
  applies: {host: pc}
  basis: inferred

check-compile-log:
  action: give tidldiag the compile's log, fix what it finds, and recompile into an empty folder
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md

copy-final-artifacts:
  action: >-
    copy the whole artifacts folder of one finished compile again, never the files in its `tempDir`, and compare the
    checksums at both ends
  snippet: md5sum your_artifacts/*.bin
  basis: inferred

recompile-for-this-soc:
  action: >-
    run the set-up script of edgeai-tidl-tools again with `SOC` set to
    {% if soc %}`{{ ref.socs[soc].tools_soc }}`{% else %}the board's SoC{% endif %}, at the tag for the board's SDK, and
    recompile; each SoC has its own `tidl_tools`
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/README.md

shrink-the-network:
  action: recompile with a smaller input, batch size 1 and 8-bit tensors
  snippet: options["tensor_bits"] = 8
  language: python
  basis: inferred

use-fewer-subgraphs:
  action: recompile with fewer subgraphs; if that loads, raise the number until it stops
  snippet: options["max_num_subgraphs"] = 4
  language: python
  basis: inferred

enlarge-c7x-heap:
  action: >-
    enlarge the C7x's heap in the SDK's memory map (`gen_linker_mem_map.py`), then rebuild the firmware and the device
    tree together
  basis: inferred

# These two are for rules that name the last per-layer line `layer`.
find-the-layer:
  action: "run it again with `debug_level` 2; the last `Layer # -` line before the failure is the layer"
  snippet: options["debug_level"] = 2
  language: python
  if: not layer
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

look-up-layer:
  action: look up that layer's node in `layer_info.txt`; each subgraph has its own file and numbering
  snippet: awk -v n={{ layer.layer }} '$1 == n {print FILENAME, $3}' your_artifacts/tempDir/*layer_info.txt
  if: layer
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md

keep-that-node-on-arm:
  action: keep that node on Arm and recompile (before SDK 8.5, put its operator type in `deny_list`)
  snippet: options["deny_list:layer_name"] = "<node name>"
  language: python
  applies: {runtime: [onnxrt, tflite]}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
