# How to read an error that no grammar rule knows. message-families.yaml says what its statement means.

# Who printed it: the first row that fits. `within` lists envelopes, `origin` is the event's and `mode` the run's. `line`, `frame` and `command`
# are regular expressions for the line, the Python file that raised it and the command. `name` starts a sentence.
# The errors of a `background` printer do not bear on the run, and are only listed.
printers:
  tvm_loader: {name: the C7x's firmware for TVM, within: [module_loader_error]}
  tvm: {name: TVM, within: [python_exception], frame: '/tvm/'}
  tvm_native: {name: TVM, line: '\bTVMError\b'}
  onnxruntime: {name: ONNX Runtime, within: [ort_error, ort_load_failed, ort_node_failed]}
  ti_script: {name: TI's script, within: [python_exception], frame: '(?i)edgeai|tidl(?!diag)|osrt|jai_benchmark|onnxrt_ep|tflrt_'}
  script: {name: the Python program, within: [python_exception]}
  importer: {name: TIDL's importer, within: [import_error, model_check_error]}
  importer_by_file: {name: TIDL's importer, line: '-- \[tidl_|\[TIDL Import\]'}
  platform: {name: TI's memory and IPC library, line: '\b(?:MEM|IPC|APP|APP_LOG|APP_FILEIO|REMOTE_SERVICE|UDMA|PERF) ?: |\bapp(?:Mem|Ipc|Udma)\w+'}
  openvx: {name: OpenVX, within: [vx_error]}
  c7x: {name: the C7x, line: '\[C7x_'}
  tidl_runtime: {name: the TIDL runtime, within: [tidl_rt_error, tvm_rt_error, session_error, tidl_api_error]}
  module: {name: the application, within: [module_error]}
  plugin: {name: a TI GStreamer element, within: [gst_plugin_error]}
  application: {name: the application, within: [gst_app_error]}
  linux: {name: Linux, within: [kernel_alarm]}
  driver: {name: Linux, line: 'remoteproc|omap-mailbox|\bti-sci |[Rr]eserved mem|Carveout Heap|map buffer to userspace'}
  boot:
    name: the boot loader
    background: true
    line: '^## Error: |^ERROR: .*(?i:bootloader)|^Failed to load .*(?:uEnv|boot\.scr)|^\[ *\d+\.\d+\] (?!.*(?:VX_|TIDL|dsp|rpmsg))'
  installer:
    name: the package manager
    background: true
    line: "pip's dependency resolver|^debconf: |^W: |^-- (?:Performing Test|Looking for|Could NOT find) "
  desktop:
    name: a library for the display, sound or video
    background: true
    line: >-
      (?:GStreamer|GLib|GLib-GObject|G[td]k|dconf)-(?:WARNING|CRITICAL|Message)|^MESA-LOADER|^libEGL|^qt\.qpa\.|^ALSA lib |
      ^Fontconfig |XDG_RUNTIME_DIR|^Unable to init server|^\[(?:h264|hevc|mjpeg) @ 0x
  gpu_probe:
    name: a library that looks for a GPU or for features of the CPU
    background: true
    line: 'Unable to register cu\w+ factory|failed call to cuInit|^Error in cpuinfo'
  shell:
    name: the shell
    background: true
    line: >-
      ^\++ (?:trap|echo|grep) |cannot set terminal process group|^(?:mkdir|ln): .*File exists$|^rm: .*No such file|
      LD_PRELOAD cannot be preloaded
  importer_alone: {name: TIDL's importer, command: 'tidl_model_import\.out'}
  compile: {name: the program, mode: compile}
  openvx_itself: {name: OpenVX, origin: openvx}
  program: {name: the program}

# What is taken off a line, in this order, to leave its statement: prefixes and levels, then what trails it.
not_stated:
  - '^(?:[EF]\d{4} [\d:. ]+\S+\] |[\[<](?:E|ERR|err)[\]>] ?|ERR: )'
  - '^.{0,120}?(?:[\[(<] ?(?i:error|fatal|critical) ?[\])>]:?|\b(?:FATAL ERROR|ERROR|FATAL|CRITICAL|Error|error) ?(?::|-(?![-\d])))(?:root:|\d{8}-\d{6}:)?'
  - '^(?:.{0,60}?\d ?s: |.{0,60}?\d:\d\d:\d\d[^\s"]*(?: \S+ \S+\[\d+\]:)? |[\w.-]+ +\| |> )?(?:\[[A-Z_-]+\] )?'
  - '\s*(?:-- \[[\w./-]+, \d+\].*|-? ?Failed in function.*)'
  - '(?i)(?:[\s,.-]*\b(?:aborting|exiting))?[\s.!:-]*$'

# What a statement may name. The value is the last group that matched, or else the whole match.
subjects:
  file: >-
    ((?<![\w>])(?:~|\.{1,2}|[\w.-]+)?/[\w.@+-][^\s,;'"`\])]*)|
    \b([\w.-]*[A-Za-z0-9]\.(?:onnx|tflite|bin|txt|yaml|yml|json|prototxt|cfg|so|out|jpg|jpeg|png|bmp|np[yz]|csv|params|pb|mp4|h264))\b
  option: >-
    (?<![/\w.])((?:advanced_options|object_detection|deny_list|allow_list):\w+|[a-z]+(?:_[a-z0-9]+)+|[a-z]+(?:[A-Z][a-z0-9]*)+)\b(?![(/])|
    (?<![\w\[])(?<!', )'([\w:.-]+)'
  limit: '\b[A-Z][A-Z0-9_]*(?:MAX|SIZE)[A-Z0-9_]*\b'
  setting: '\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b|\bSOC\b|\bDEVICE\b|[\w.+-]+\.so[\w.]*'
  layer: '\b(?!TIDL_|Could|Cannot|Unsupported|Invalid|Unable|The\b)([A-Z][A-Za-z]+?)(?= ?(?:[Ll]ayer|[Nn]ode|operator)\b)'
  type: '(?i)\b(?:u?int(?:8|16|32|64)|b?float(?:16|32|64)|fp16|double|bool)\b'
  address: 'https?://[^\s"''`)]+'

# A line that says how the program deals with the trouble, unless that is by leaving TIDL out. More output
# must follow it.
carries_on: >-
  (?i)^(?!.*(?:tidl|cpu|\barm\b|c7x|dsp|offload|delegat|accelerat|provider|artifact|random|giving up|abort))(?:.*\bretrying|
  .*\b(?:will retry|trying (?:again|another|the next|mirror)|falling back|attempt 1 ?(?:of|/) ?[2-9]|running headless))
# A line that plays its trouble down. It leaves the verdict in doubt, and never fails a run by its wording.
played_down: '\bINFO\b|^[IW]\d{4} |(?i:skipping|ignoring|continuing|us(?:e|ing) (?:the )?default|instead)|\b0$'

# Kinds that only TI's programs print, although their origin is `other`.
own: [gst_app_error]
# An error that names TIDL or one of TI's scripts, and not just a folder of that name, is not another program's.
names_tidl: '(?<![\w/.-])(?:TIDL(?![\w.-]*/)|tivx[A-Z]\w+[:(]|tidl_[a-z]\w*(?![\w.-]*/)|(?:onnxrt_ep|tflrt_delegate)\.py: |C7x_\d)'
# Families whose lines only follow from another error.
consequences: [passed-on, tear-down, api-misuse]
# Kinds that show a step finishing, after which another program's earlier error has done no harm.
finished: [subgraph_compiled, model_check, subgraph_invoked, cycle_table]
# Kinds that a process also prints on its way out after an error.
tear_down: [vx_stopped, subgraph_deleted, model_completed]

# For telling that one message is a rewording of another: words that mean the same, and words that mean nothing.
synonyms:
  - [fail, failed, fails, failure, cannot, "can't", "couldn't", unable, could, able, error]
  - [invalid, illegal, incorrect, wrong, bad]
  - [support, supported, unsupported, supports]
  - [allocate, alloc, allocation, allocating, reserve]
  - [find, found, locate, missing, exist, exists]
  - [match, mismatch, differ, differs, equal]
  - [directory, folder, dir]
  - [provide, provided, specify, specified, given, supplied]
  - [run, execute, running]
  - [config, configuration]
  - [memory, mem]
  - [network, net]
filler: [a, an, the, is, are, was, be, been, to, of, in, for, with, at, "on", by, from, and, or, this, that, it, its, not,
         "no", does, do, did, "doesn't", has, have, as, please, while, when, currently, now]
# Words that too many errors have to tie a line to one message.
common: [fail, open, read, write, file, allocate, memory, size, data, object, invalid, support, find, provide, must, create]
