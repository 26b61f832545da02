# Which core a line of Linux's drivers is about. The first row whose `names` matches wins. It is a regular expression for
# the core's device, its firmware or its reserved memory, and `{name}` in `called` stands for what it found.
#   c7x     Runs TIDL.
#   shared  Serves all the cores.
#   helper  Runs other parts of OpenVX. The cores of one firmware build wait for each other, so it can hold up the C7x.
#   unused  Is in no build of TI's OpenVX firmware.
- role: unused
  names: '\b(?:am6[45]x?|am62[xp]?|j7200)-[\w-]+-fw'
  called: the remote core (`{name}`)
- role: c7x
  names: '\b6[5-7]800000\.dsp|\b7e200000\.dsp'
  called: the C7x `{name}`
- role: c7x
  names: '\b(?:64800000|7e000000)\.dsp|(?<![0-9a-z])c7(?:1|5|x)(?![0-9a-z])|bad phdr da 0xb2100000'
  called: the C7x
- role: shared
  names: (?:vision[-_]apps|edgeai)[-_](?:shared|dma|rtos|core)|omap-mailbox (?:31f8|290)
  called: the remote cores
- role: helper
  names: '\b(?:5[9a-f]00000|78[04]00000)\.r5f|r5fss@5[9ce]00000'
  called: the R5F core `{name}`
- role: helper
  names: '\b4d8[01]800000\.dsp'
  called: the C66x core `{name}`
- role: helper
  names: '[\w-]+-(?:main-r5f\d|c66)_\d-fw'
  called: the remote core (`{name}`)
- role: helper
  names: '(?:r5f|c66)[\w-]*memory@[0-9a-f]+'
  called: the remote core (`{name}`)
- role: unused
  names: '\b[0-9a-f]+\.(?:r5f|m4fss|pru|rtu|txpru)\b|r5fss@[0-9a-f]+'
  called: the core `{name}`
- role: unused
  names: '[\w-]+-(?:r5f|m4f|pru|rtu|txpru)[\w-]*-fw'
  called: the remote core (`{name}`)
