# The folder that each of TVM's environment variables must name.
variables:
  TIDL_TOOLS_PATH: the TIDL tools for your SoC
  ARM64_GCC_PATH: the Arm cross-compiler
  CGT7X_ROOT: TI's C7000 compiler
  C7X_MMA_TIDL_PATH: TI's c7x-mma-tidl, with its PC tools built
