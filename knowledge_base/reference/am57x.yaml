# The heaps that the TIDL API keeps on each EVE or DSP core, by the name that its messages give them.
heaps:
  network: {name: network, setting: NETWORK_HEAP_SIZE, default_mb: 64}
  param: {name: parameter, setting: PARAM_HEAP_SIZE, default_mb: 9}
