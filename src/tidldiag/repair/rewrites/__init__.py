"""The rewrites. Each leaves alone what it cannot prove, and writes a form that is right in TI's reference runner."""

from tidldiag.repair.rewrites import (
    conv_windows,
    focus,
    fusions,
    normalization,
    operands,
    padding,
    pools,
    reductions,
    resize,
)

# Of those that fit a node, the first is tried first.
NODE_REWRITES = (
    reductions.TO_GLOBAL_POOL,
    reductions.FLATTEN,
    reductions.RESHAPE_AFTER,
    pools.CASCADE,
    pools.AVERAGE_TO_CONV,
    focus.TO_CONV,
    padding.BUILD_REFLECTION,
    padding.MERGE_PAD,
    padding.EVEN_PADS,
    padding.CROP_TRANSPOSED,
    conv_windows.TO_2D,
    conv_windows.SLICE_STRIDE,
    conv_windows.WIDEN_KERNEL,
    conv_windows.POOL_STRIDE,
    conv_windows.SPLIT_9X9,
    resize.TO_MATMUL,
    normalization.RESHAPE_SOFTMAX,
    normalization.MOVE_LAYER_NORM,
    fusions.SPLIT_TO_SLICES,
    fusions.RELU_TO_MAX,
    fusions.RELU_BEFORE_SILU,
    fusions.FOLD_SCALE,
    fusions.SPLIT_BATCH_NORM,
    fusions.SEPARATE,
    operands.MOVE_CONSTANT_LAST,
    operands.FLOAT_EXPONENT,
    operands.ADD_ZERO_BIAS,
)
