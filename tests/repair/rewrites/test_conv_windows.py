import pytest
from repair_models import conv, every_opset, model_of, operators, rewritten, weights

from tidldiag.repair.rewrites import conv_windows


def window(model):
    attributes = next(node for node in model.graph.node if node.op_type == "Conv").attribute
    return {each.name: list(each.ints) for each in attributes}


@pytest.mark.parametrize(
    ("length", "attributes", "group", "kernel", "between"),
    [
        (1, "", 1, [1, 1], ""),
        (3, "pads=[2,2], dilations=[2]", 1, [1, 3], ""),
        (3, "pads=[1,1]", 4, [1, 3], ""),
        (5, 'auto_pad="SAME_UPPER"', 4, [5, 5], ""),
        (3, "pads=[1,1], strides=[2]", 1, [3, 3], ""),
        (3, "pads=[2,0]", 1, [1, 3], "Pad"),
        (3, "pads=[1,0]", 1, [1, 3], "Pad Reshape"),
        (2, "pads=[4,0], dilations=[4]", 1, [1, 3], ""),
    ],
)
def test_a_1d_conv_gets_a_height_of_one(length, attributes, group, kernel, between):
    new = rewritten(conv([length], attributes, "2,4,20", group), conv_windows.TO_2D, 1e-5)
    assert operators(new) == ["Reshape", *between.split(), "Conv", "Reshape"]
    assert window(new)["kernel_shape"] == kernel


@every_opset
@pytest.mark.parametrize(
    ("strides", "shape", "expected"),
    [
        ([2, 1], "1,4,8,7", "Conv Reshape Slice"),
        ([1, 2], "1,4,7,8", "Conv Reshape Slice Reshape"),
        ([2, 1], "1,4,3,8", "Conv Pad Reshape Slice"),
    ],
)
def test_unequal_strides_become_a_slice(strides, shape, expected, opset):
    model = conv([3, 3], f"strides={strides}, pads=[1,1,1,1]", shape, opset=opset)
    assert operators(rewritten(model, conv_windows.SLICE_STRIDE, 1e-5)) == expected.split()


@pytest.mark.parametrize(("shape", "expected"), [("1,4,16,16", "Conv"), ("1,4,17,17", "Conv Slice Slice")])
def test_a_6x6_stem_becomes_7x7(shape, expected):
    new = rewritten(conv([6, 6], "strides=[2,2], pads=[2,2,2,2]", shape), conv_windows.WIDEN_KERNEL, 1e-5)
    assert (operators(new), window(new)["pads"]) == (expected.split(), [3] * 4)


@pytest.mark.parametrize("shape", ["1,4,32,32", "1,4,33,35"])
def test_stride_4_becomes_two_strides_of_2(shape):
    new = rewritten(conv([7, 7], "strides=[4,4], pads=[3,3,3,3]", shape), conv_windows.POOL_STRIDE, 1e-5)
    assert (operators(new), window(new)["strides"]) == (["Conv", "MaxPool"], [2, 2])


@pytest.mark.parametrize("pads", ["", "pads=[4,4,4,4]"])
def test_9x9_becomes_two_3x3(pads):
    new = rewritten(conv([9, 9], pads, "1,4,12,14"), conv_windows.SPLIT_9X9, 1e-4)
    assert (operators(new), window(new)["kernel_shape"]) == (["Conv", "Conv"], [3, 3])


@pytest.mark.parametrize(("kernel", "group", "size"), [([1, 5], 4, 5), ([3, 5], 1, 5), ([2, 2], 4, 3), ([4, 4], 1, 5)])
def test_a_small_kernel_becomes_an_odd_square(kernel, group, size):
    new = rewritten(conv(kernel, "pads=[0,1,0,1]", group=group), conv_windows.WIDEN_KERNEL, 1e-5)
    assert window(new)["kernel_shape"] == [size, size]


@pytest.mark.parametrize(
    ("kernel", "attributes", "group", "tiles"),
    [
        ([9, 9], "pads=[4,4,4,4]", 4, 4),
        ([9, 9], "pads=[3,3,4,4], strides=[2,2]", 4, 4),
        ([11, 11], "pads=[2,2,2,2], strides=[4,4]", 1, 4),
        ([1, 15], "", 1, 3),
    ],
)
def test_a_large_kernel_becomes_a_sum_of_tiles(kernel, attributes, group, tiles):
    new = rewritten(conv(kernel, attributes, "1,4,19,24", group), conv_windows.TILE_KERNEL, 1e-4)
    assert operators(new).count("Conv") == tiles


def transposed(kernel, attributes):
    body = f"y = ConvTranspose<kernel_shape=[{kernel},{kernel}], {attributes}>(x, w, b)"
    return model_of(body, "float[1,4,5,6] x", w=weights(4, 3, kernel, kernel), b=weights(3))


@pytest.mark.parametrize(
    ("kernel", "attributes", "expected"),
    [
        (9, "strides=[2,2], pads=[4,4,4,4], output_padding=[1,1]", "Conv DepthToSpace"),
        (5, "strides=[2,2], pads=[2,2,2,2]", "Conv DepthToSpace Slice Slice"),
        (4, "strides=[4,4]", "Conv DepthToSpace"),
    ],
)
def test_a_conv_transpose_becomes_a_conv_that_is_spread_out(kernel, attributes, expected):
    new = rewritten(transposed(kernel, attributes), conv_windows.TRANSPOSED_TO_CONV, 1e-4)
    assert operators(new) == expected.split()


@pytest.mark.parametrize("attributes", ["strides=[2,2]", "strides=[3,3], pads=[1,1,1,1]", "strides=[4,2]"])
def test_other_conv_transposes_are_left_alone(attributes):
    assert rewritten(transposed(4, attributes), conv_windows.TRANSPOSED_TO_CONV) is None


@pytest.mark.parametrize("name", ["TO_2D", "SLICE_STRIDE", "WIDEN_KERNEL", "POOL_STRIDE", "SPLIT_9X9"])
@pytest.mark.parametrize(
    "model",
    [
        conv([3, 3]),
        conv([9, 9], "", "1,4,12,12", group=2),
        conv([3, 3], "strides=[2,1]", "1,4,H,8"),
        model_of("y = Conv(x, w)", "float[1,4,8] x, float[4,4,3] w"),
    ],
    ids=["supported", "grouped 9x9", "symbolic", "computed weights"],
)
def test_other_convs_are_left_alone(model, name):
    assert rewritten(model, getattr(conv_windows, name)) is None


def test_a_dilated_conv_leaves_its_stride_to_a_pool():
    model = conv([3, 3], "strides=[2,2], dilations=[2,2], pads=[2,2,2,2]", "1,4,9,8")
    assert operators(rewritten(model, conv_windows.POOL_STRIDE, 1e-5)) == ["Conv", "MaxPool"]


@pytest.mark.parametrize(("kernel", "stride", "pad", "blocks"), [(16, 8, 0, 2), (5, 3, 2, 2), (4, 4, 0, 1)])
def test_a_large_stride_moves_into_the_channels(kernel, stride, pad, blocks):
    model = conv([kernel] * 2, f"strides={[stride] * 2}, pads={[pad] * 4}", "1,4,32,27")
    new = window(rewritten(model, conv_windows.SPACE_TO_DEPTH, 1e-3))
    assert (new["kernel_shape"], new["strides"]) == ([blocks] * 2, [1, 1])
