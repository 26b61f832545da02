# What `doctor` output shows. Without it, each of these is false.
host_checked:
  about: "`doctor` output of the PC was given"
  any: {origin: machine, where: {role: host}}
board_checked:
  about: "`doctor` output of the board was given"
  any: {origin: machine, where: {role: board}}
host_tools:
  about: the SoC and the release of the PC's tools
  match: host_described
board_identity:
  about: the board's SoC, SDK and expected network version
  match: board_described
c7x_stopped:
  about: the first C7x, which every model uses, if it is not running
  match: {kind: board_c7x, where: {first: 1, state: {present: true, not: [running, attached]}}}
c7x_without_endpoint:
  about: the first C7x, if it runs but has not opened OpenVX's message endpoint
  match: {kind: board_c7x, where: {first: 1, state: [running, attached], endpoint: absent}}
c7x_ready:
  about: the first C7x, if it runs and has opened OpenVX's message endpoint
  match: {kind: board_c7x, where: {first: 1, state: [running, attached], endpoint: present}}
shared_heap_absent:
  about: the shared heap, if the board does not have it
  match: {kind: board_shared_heap, where: {state: absent}}
shared_heap_present:
  about: the shared heap, if the board has it
  match: {kind: board_shared_heap, where: {state: [usable, denied]}}
device_denied:
  about: a device file that TIDL opens, if the user who ran `doctor` may not open it
  match: {kind: [board_device, board_shared_heap], where: {state: denied}}
devices_listed:
  about: "`doctor` has looked at every device file that TIDL opens"
  any: {kind: doctor_listed, where: {subject: devices}}
devices_usable:
  about: the user who ran `doctor` may open the shared heap and every other device file that TIDL opens
  is: devices_listed and shared_heap_present and not device_denied
ti_onnxruntime_seen:
  about: the Python that `doctor` examined has TI's build of ONNX Runtime
  any: {kind: machine_runtime, where: {name: onnxruntime, build: ti}}
host_python_unsupported:
  about: the PC's Python, if TI's wheels do not install in it
  match: host_python_differs
tools_set_by_runner:
  about: tidlrunner's package of tools is installed, which sets the variables by itself
  any: {kind: machine_package, where: {name: tidl_tools_package}}
