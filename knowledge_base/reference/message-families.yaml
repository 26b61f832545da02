# What an error that no grammar rule knows is about, judged by who printed it and what it states. The first row that
# fits gives the family, and a rule in rules/unknown gives the family's causes and steps.
#
# `states` is a regular expression that ignores case. `printed_by` and `names` refer to unknown-errors.yaml.
- family: tvm-module-load
  printed_by: [tvm_loader]
  states: .
- family: machine-in-trouble
  printed_by: [linux]
  states: .
# Such a line may name a thread, a path or an allocator, and is about none of them.
- family: process-death
  printed_by: [program, compile, script, ti_script]
  states: >-
    (?-i:\bSIG(?:SEGV|ABRT|BUS|ILL|FPE|KILL)\b)|\bseg ?fault|stack overflow|sanitizer:|core dump|
    \b(?:process|worker|has) died|\b(?:was|been|got) killed|
    \b(?:exited|terminated|died) (?:abnormally|abruptly|prematurely|unexpectedly)
- family: example-task-type
  printed_by: [ti_script]
  states: ^UnboundLocalError.*'(?:test_images|model_type)'
- family: example-download-address
  printed_by: [ti_script]
  names: option
  states: "^KeyError: '(?:model_url|meta_arch_url)'"
- family: image-does-not-fill-input
  printed_by: [ti_script]
  states: could not broadcast input array from shape
- family: image-empty
  states: '!(?:ssize|_src)\.empty\(\)|cannot identify image file|image file is truncated'
- family: command-line
  printed_by: [program, compile]
  states: '^(?:unrecognized arguments|the following arguments are required|argument -\S+):'
- family: command-line
  printed_by: [ti_script]
  states: 'invalid command:'
- family: download
  names: address
  states: >-
    ^(?:requests|urllib3?)\.|^(?:\w+\.)*(?:URL|HTTP|SSL|Proxy)\w*Error|redirects|name resolution|(?:fail\w*|unable|error|could not)\b.*\bdownload|
    \bdownload\w*\b.*\b(?:failed|corrupt)|https?://
- family: fixed-limit
  names: limit
  printed_by: [openvx, platform, c7x, tidl_runtime]
  states: >-
    increase|\bexceed|(?:greater|more|larger) than (?:the )?max|too many|(?-i:[A-Z]_MAX_[A-Z])|obj(?:ect|_| ) ?desc\w*.*alloc\w* fail|
    alloc\w* .*obj(?:ect|_| ) ?desc|no (?:available|free)\b|allocate reference object
- family: c7x-memory
  printed_by: [openvx, c7x, tidl_runtime]
  states: (?:alloc|enough|insufficient|fit).*\b(?:L[123]D?|MSMC|DDR|scratch|memory record|memtab)\b
- family: shared-memory
  printed_by: [openvx, platform, tidl_runtime, module]
  states: &allocation >-
    (?:fail\w*|unable|cannot|could|error|not able)(?: (?:not|to|in|while))* (?:m|c|re)?alloc(?!.*\bID\b)|\b(?:m|c|re)?alloc(?!ation query).*\b(?:fail|error|null)|
    (?:not enough|insufficient|out of) (?:\w+ )?memory|bad_alloc|^MemoryError
- family: shared-memory
  printed_by: [platform]
  states: dma.?(?:buf|heap)|appMem|\bMEM:|ion heap
- family: c7x-memory
  printed_by: [c7x]
  states: *allocation
- family: host-memory
  states: *allocation
- family: platform-or-ipc
  printed_by: [platform]
  states: .
- family: platform-or-ipc
  printed_by: [openvx, c7x, tidl_runtime, program]
  states: rpmsg|rpmessage|remoteproc|\bipc|udma|dmautils|\bCMEM|event ?(?:wait|post)|getrlimit|gettimeofday
# Any other program has threads, tasks and locks of its own.
- family: platform-or-ipc
  printed_by: [openvx, c7x, tidl_runtime]
  states: mutex|semaphore|\btask\b|\bthread|notification|wait for
- family: trace-dump
  states: trace.?(?:buffer|data|ptr)\b.*(?:small|null|fail)|(?:fail|unable)\w*\b.*\btrace.?(?:buffer|user)
- family: artifacts-mismatch
  states: >-
    (?:net(?:work)?|tools?|firmware)[ _]version.*(?:match|expect|compatib|recogni)|version (?:mismatch|compatib)|IOBufDesc|checksum|
    invalid network binary|net structure
- family: detection-config
  states: >-
    meta.?(?:arch|layers)|prototxt|(?-i:\bOD\b|_od_|\bSSD\b)|(?:number of|convolution|yolo|detection) heads?\b|
    detection.?(?:layer|out|post)|anchor|prior.?box
  printed_by: &compiling [importer, importer_by_file, importer_alone, compile, tidl_runtime]
- family: batch-or-multicore
  printed_by: *compiling
  states: \bbatch(?:es)?\b(?!.?norm)
- family: file-not-writable
  names: file
  states: >-
    for writ|writable|read-only|^PermissionError|(?:open|creat)\w*\b.*\bto (?:save|write|dump|store)|mkdir|
    (?:creat\w+|writ(?:e|ing)|sav(?:e|ing))\b(?: \w+){0,4} ?(?:[.\w]*\bfile\b|director|folder)|
    (?:create|creation of|write|save) [\w.-]*/
- family: environment
  names: setting
  states: >-
    env(?:iron?ment)? ?var|enviro\w*ment|shell var|\bexport\b.*\bvar|(?-i:\b(?:SOC|DEVICE|TISDK_IMAGE|[A-Z0-9_]+_(?:PATH|ROOT))\b)|
    (?<!/)\binstall|\.so\b|load symbol|python version|\bx86|tidl.tools.path$|^(?:Import|ModuleNotFound)Error
- family: dataset
  states: dataset|data.?loader|calibration data\b.*(?:few|size)|too few calibration|annotation|ground truth|no frames|contains no data
  printed_by: &scripts [ti_script, script, program, compile]
- family: option-value
  names: option
  printed_by: *compiling
  states: >-
    parameter\S*(?: \S+)? setting|\boptions?\b|mandatory param|(?:import|config)\w* param|inference.?mode|num.?cores|
    \b(?:deny|allow).list|artifacts_folder|tidl_tools_path|\bspecify\b|(?:supported|allowed|valid) (?:values|modes)|
    (?:invalid|unsupported|malformed|provide|unknown) '?(?-i:[a-z]+(?:_[a-z0-9]+|[A-Z][a-z0-9]*)+)|
    ^(?-i:[a-z]+(?:_[a-z0-9]+|[A-Z][a-z0-9]*)+)(?: = \S+)? (?:must be|is out of range)
- family: option-value
  names: option
  printed_by: [program]
  states: 'parameter\S*(?: \S+)? setting|(?:supported|allowed|valid) (?:values|modes|options)'
- family: file-not-readable
  names: file
  states: >-
    (?:could|cannot|can't|unable|fail\w*|error)\b(?: \w+){0,2} (?:open|read)(?:ing)?\b(?! (?:sort|propert))|\b(?:open|read)(?:ing)?\b.*\bfile\b.*\bfail|
    no such file|is not a (?:file|directory)|\bopen\b.*permission denied|^(?:FileNotFound|IsADirectory|NotADirectory)Error|
    (?:file|folder|directory|path)\b.*\b(?:not (?:be )?found|not exist)|not (?:found|exist) ?: ?\.{0,2}/
- family: calibration
  printed_by: *compiling
  states: calibration|\branges?\b.*\b(?:suppl|provid|invalid|missing)|tensor stats|quant.*(?:proto|param|stats)
- family: helper-tool
  printed_by: *compiling
  states: system command|\.out\b|perf.?sim|stats.?tool|network compiler
- family: tvm-conversion
  printed_by: [tvm, tvm_native]
  states: .
- family: graph-rewrite
  names: layer
  printed_by: &importer [importer, importer_by_file, importer_alone]
  states: >-
    producer|consumer|data.?id|topolog|unable to (?:add|merge|fuse|convert|remove|split)|(?:not|unable to) find\b(?!.*initializer)|
    finding\b|optimization\b(?! failed)|traversal|\bmerg|\bfus(?:e|ing)
- family: layer-refused-at-run-time
  printed_by: [c7x, tidl_runtime]
  states: (?:layer|kernel|conv|pool).*(?:not supported|unsupported|invalid)|(?:unsupported|invalid)\b.*\blayer
- family: node-operator-limit
  names: layer
  printed_by: *importer
  states: (?:layer|node|operator|kernel|stride|axis|pad\w*)\b.*(?:not support|unsupported)|(?:unsupported|not support)\b.*\b(?:layer|operator)
# A line about what a tensor is called says nothing of its shape, type or values.
- family: model-content
  names: type
  printed_by: *importer
  states: >-
    shape|dimension|\bdims?\b|type\b|weight|initializer|volume|channels|constant|not supported|unsupported|
    ^(?!.*\b(?:name|identifier)s?\b.*(?:long|length|char|byte|exceed)).*(?:tensor|\bsize\b|inputs?\b|outputs?\b)
- family: tear-down
  printed_by: &native [openvx, tidl_runtime, application, module, c7x]
  states: releas|de-?init|\bdelet|destr(?:oy|uct)|\bfree\b|\bunload
- family: input-output-mismatch
  names: type
  printed_by: [ti_script, script, program, compile, application, module, tidl_runtime]
  states: >-
    \bshapes?\b|dimension|\bdims?\b.*(?:match|expect)|dtype|channels|resolution|\bcaps\b|
    (?:data|tensor|input|output|element|image)\S* ?ty\w+\b.*\b(?:supp|match)|(?:unsupported|handle|unknown)\b.*\b(?:data|tensor|input|output|element) ?type|
    (?:width|height|format|type|size)s?\b.*(?:n't|not) match|mis+match.*(?:width|height|size)|(?:image|img)\b.*\b(?:must|should)|
    (?:input|source) format|numpy array
# Python's own complaints about code use words such as "invalid" and "missing" too. No setting was checked.
- family: python-language
  states: >-
    ^(?:Syntax|Indentation|Tab|Name|UnboundLocal|Attribute|Index|Unicode\w+)Error|
    ^TypeError: .*(?:operand|positional|keyword argument|object|indices|scalar|between instances|multiply sequence)|^ValueError: .*values to unpack
- family: script-setting
  names: option
  printed_by: [ti_script, application, module]
  states: &settings >-
    \b(?:must|should|invalid|unknown|unrecogni[sz]ed|unsupport\w*|unexpected|inappropriate|incorrect|wrong|missing|
    expect\w*|only|specif\w+|provided?|exceeds|yaml|config\w*|parse|key)\b|not (?:\w+ )?(?:support|contain|defined|implemented)
- family: script-setting
  names: option
  printed_by: [program, compile]
  states: yaml|config file|\bconfig\w*\b.*(?:invalid|missing|not)|please (?:provide|specify)|not (?:provided|specified|contain)|invalid argument
- family: api-misuse
  printed_by: [openvx, tidl_runtime, application, module, c7x]
  states: >-
    invalid|\bnull\b|not (?:a |an )?(?:valid|supported|allowed|verified|found)|unsupported|should (?:be|not)|must\b|\bquery\b|
    attribute|\bis not\b|already|verified|not match|mismatch|greater than|less than
- family: passed-on
  states: >-
    \b(?:fail(?:ed|ure)?|not succeed)\b(?: (?:with|for|at|in)\b.{0,60}|\. Error.*)?$|^(?:\w+: )?(?:fail(?:ed)? to|unable to|cannot|could not)\b|
    ^error (?:in )?\w+ing\b|returned (?:an )?error|\berror$
