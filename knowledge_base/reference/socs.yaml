# SoC families. `tools_soc` is the value of SOC for edgeai-tidl-tools up to 11.0, and `board_soc` its value on the board.
# Capacities are per C7x, in KB, from the memory maps of TI's current default firmware (Processor-SDK-TDA,
# platform/memory_map). Older SDKs and custom boards can differ. `like` names the family that has the same C7x, and
# whose artifacts and advice this one is taken to share. `c7x_cores` counts those that TIDL can use. `unlisted` marks a
# SoC that no tag of edgeai-tidl-tools is for, and `tools_in_wheel` one whose tools come inside TI's TVM wheel.
j721e:
  name: J721E (TDA4VM, AM68PA)
  aliases: [tda4vm, am68pa, j7]
  tools_soc: am68pa
  board_soc: j721e
  c7x_cores: 1
  has_msmc: true
  shared_ddr_mb: 512
  capacity_kb:
    L2: {Scratch: 448}
    L3/MSMC: {Scratch: 7968}
    DDR Cacheable: {Persistent: 262144, Scratch: 376832}
j721s2:
  name: J721S2 (TDA4VL, TDA4AL, AM68A)
  aliases: [tda4vl, tda4al, tda4ve, am68a, am68]
  tools_soc: am68a
  board_soc: j721s2
  c7x_cores: 1
  has_msmc: true
  shared_ddr_mb: 512
  capacity_kb:
    L2: {Scratch: 448}
    L3/MSMC: {Scratch: 3872}
    DDR Cacheable: {Persistent: 262144, Scratch: 376832}
j784s4:
  name: J784S4 (TDA4VH, AM69A)
  aliases: [tda4vh, tda4ah, tda4vp, tda4ap, am69a, am69]
  tools_soc: am69a
  board_soc: j784s4
  c7x_cores: 4
  has_msmc: true
  capacity_kb:
    L2: {Scratch: 448}
    L3/MSMC: {Scratch: 3072}
    DDR Cacheable: {Persistent: 262144, Scratch: 262144}
    DDR Non-cacheable: {Persistent: 262144, Scratch: 262144}
j742s2:
  name: J742S2 (TDA4VPE, TDA4APE)
  aliases: [tda4vpe, tda4ape]
  like: j784s4
  tools_soc: am69a
  board_soc: j742s2
  c7x_cores: 2  # The importer refuses more, although the SoC has three.
  has_msmc: true
  shared_ddr_mb: 512
  capacity_kb:
    L2: {Scratch: 448}
    L3/MSMC: {Scratch: 3072}
    DDR Cacheable: {Persistent: 131072, Scratch: 131072}
    DDR Non-cacheable: {Persistent: 131072, Scratch: 131072}
j722s:
  name: J722S (TDA4AEN, AM67A)
  aliases: [tda4aen, tda4ven, am67a, am67]
  tools_soc: am67a
  board_soc: j722s
  c7x_cores: 2
  has_msmc: false
  shared_ddr_mb: 512
  capacity_kb:
    DDR Cacheable: {Persistent: 65536, Scratch: 65536}
    DDR Non-cacheable: {Persistent: 65536, Scratch: 65536}
am62a:
  name: AM62A
  aliases: [am62a7, am62a3, am62ax, am62axx]
  tools_soc: am62a
  board_soc: am62a
  c7x_cores: 1
  has_msmc: false
  shared_ddr_mb: 172
  capacity_kb:
    DDR Cacheable: {Persistent: 114688, Scratch: 114688}
    DDR Non-cacheable: {Persistent: 16384, Scratch: 16384}
am62d:
  name: AM62D
  aliases: [am62d2, am62dx, am62dxx]
  like: am62a
  unlisted: true
  tools_in_wheel: true
  tools_soc: am62d
  board_soc: am62d
  c7x_cores: 1
  has_msmc: false
tda54:
  name: TDA54
  unlisted: true
  c7x_cores: 4
  has_msmc: true
am62:
  name: AM62
  aliases: [am62x, am62xx, am62p, am62pxx]
  tools_soc: am62
  board_soc: am62x
  c7x_cores: 0
  has_msmc: false
am57x:
  name: AM57x
  aliases: [am57, am57xx, am5728, am5729, am5749]
  legacy: true
  c7x_cores: 0
  has_msmc: false
