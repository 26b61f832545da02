# Steps for failures on the board and in the TIDL runtime.

remote-core-states:
  action: give tidldiag all that Linux logged about the remote cores, which also shows which core is which
  snippet: dmesg | grep -iE 'remoteproc|rproc|rpmsg'
  applies: {host: board}
  basis: inferred

reboot-the-board:
  action: >-
    reboot the board. From then on, end applications with Ctrl-C or SIGTERM, because after `kill -9` the remote cores do
    not free the application's memory
  applies: {host: board}
  basis: inferred

reboot-after-hang:
  action: reboot the board before the next try, because a C7x that has hung or crashed does not recover by itself
  applies: {host: board}
  basis: inferred

run-as-root:
  action: run the application as root, and in a container give it the board's device files
  if: host != "pc"
  basis: inferred

give-container-devices:
  action: >-
    start the container with the devices that OpenVX opens, which gives it full control of the board, so use only an
    image that you trust
  snippet: docker run --privileged -v /dev:/dev YOUR_IMAGE
  basis: inferred

restore-edgeai-overlay:
  action: >-
    add the SDK's device-tree overlay for Edge AI to `name_overlays` in `uEnv.txt`, next to your own overlays, and
    reboot. These commands show the present setting, and find the overlay
  snippet: |
    grep name_overlays /run/media/*/uEnv.txt
    find /boot -name '*edgeai*.dtbo' -o -name '*vision-apps*.dtbo'
  if: host != "pc" and not (soc == "am62a" and sdk_is("<=10.1"))  # AM62A had no such overlay then.
  basis: inferred

copy-reserved-memory:
  action: >-
    if you use your own device tree, copy into it the `reserved-memory` nodes of the SDK that built the firmware,
    including the shared DMA heap
  basis: inferred

use-one-sdk-release:
  action: >-
    replace the firmware in `/lib/firmware` and the libraries `libtivision_apps.so` and `libvx_tidl_rt.so` with those of
    one SDK release for this SoC, and reboot
  applies: {host: board}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md

use-one-tools-folder:
  action: >-
    point `TIDL_TOOLS_PATH` at the `tidl_tools` folder that TI's set-up script downloaded, and put that folder first in
    `LD_LIBRARY_PATH`, so that no library of another release is loaded
  snippet: export LD_LIBRARY_PATH="$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH"
  applies: {host: pc}
  basis: inferred

restore-stated-sdk:
  action: >-
    if you want {{ release.name }} in place of {{ target.name }}, replace the runtime's libraries and firmware with those
    of {{ release.name }}, and recompile the model with edgeai-tidl-tools
    {{ tools_tag_choices or "at that SDK's tag" }}
  if: runtime_is_of_another_sdk
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/docs/sdk_version_compatibility_table.md

check-compile-log:
  action: >-
    give tidldiag the log of the model's compile, fix the errors that it finds, and recompile into an empty folder
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidlrunner/blob/fe6ffe1/tidlrunner/docs/faq.md

copy-final-artifacts:
  action: >-
    copy the whole artifacts folder of one finished compile again, and take no file from its `tempDir`; then compare
    the checksums of the copy and the original
  snippet: md5sum your_artifacts/*.bin
  basis: inferred

recompile-for-this-soc:
  action: >-
    recompile the model with the `tidl_tools` for {{ soc_name or "the board's SoC" }}, from edgeai-tidl-tools
    {{ target_tag_choices or "at the tag for the board's SDK" }}. Set `SOC`, and then download those tools with TI's
    set-up script in a new clone
  snippet: export SOC={{ soc_setting or "YOUR_SOC" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
  variants:
    - if: soc and ref.socs[soc].unlisted
      action: recompile the model with the TIDL tools that TI supplies for {{ soc_name }} and the board's SDK
      snippet: tidldiag explain {{ soc }}
    - if: tools_take_device
      action: recompile the model with edgeai-tidl-tools {{ target_tag_choices }}, set up in a new clone with `DEVICE` set
      snippet: export DEVICE=j7
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md

shrink-the-network:
  action: recompile the model with a smaller input size, a batch size of 1 and 8-bit tensors
  snippet: options["tensor_bits"] = 8
  language: python
  variants:
    - {if: not takes_options, snippet: "# In the import configuration, set numParamBits and numFeatureBits to 8."}
  basis: inferred

use-fewer-subgraphs:
  action: >-
    recompile the model with fewer subgraphs, which moves the remaining nodes to Arm. If the model then loads, raise
    `max_num_subgraphs` step by step to find the highest number that works
  snippet: options["max_num_subgraphs"] = 4
  language: python
  if: takes_options
  basis: inferred

enlarge-c7x-heap:
  action: >-
    enlarge the C7x's heap in the SDK's memory map (`gen_linker_mem_map.py`), then rebuild the firmware and the device
    tree together
  basis: inferred

# These two are for rules that name the last per-layer line `layer`.
find-the-layer:
  action: "run the model again with {{ layer_trace_setting }}; the last `Layer # -` line names the layer that fails"
  if: not layer
  check: true
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md

look-up-layer:
  action: >-
    look up the tensor that layer {{ layer.layer }} writes, and find the node with that output in a viewer such as
    Netron; each subgraph has its own `layer_info.txt` and its own layer numbers
  snippet: |
    find your_artifacts -name '*layer_info.txt' -exec awk -v n={{ layer.layer }} '$1 == n {print FILENAME, $NF}' {} +
  if: layer
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md

keep-that-node-on-arm:
  action: >-
    keep the node of the failing layer on Arm, and recompile. For an ONNX model give the node's name, and not the tensor
    name in `layer_info.txt`; for a TFLite model give that tensor name. Before SDK 8.5, put its operator type in
    `deny_list`
  snippet: options["deny_list:layer_name"] = "<node name>"
  language: python
  applies: {runtime: [onnxrt, tflite]}
  basis: inferred
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md

restore-core-firmware:
  action: copy the core's firmware from the board's SDK into `/lib/firmware` again, then run `sync` and reboot
  snippet: ls -lL /lib/firmware/*-fw* && df -h /lib/firmware  # sizes, and free space
  if: host != "pc"
  basis: inferred

use-sdk-boot-files:
  action: >-
    boot with `tiboot3.bin`, `tispl.bin` and `u-boot.img` of the same SDK as the kernel, and not with an older boot
    loader in eMMC or flash. Then switch the board off and on
  basis: inferred

use-sdk-device-tree:
  action: boot with the device tree and overlay of the SDK that built the kernel and the firmware
  basis: inferred

read-core-traces:
  action: before you reboot, save the trace buffers of the remote cores, which may hold their last lines
  snippet: tail -n 100 /sys/kernel/debug/remoteproc/remoteproc*/trace0
  if: host != "pc"
  basis: inferred
