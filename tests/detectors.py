"""Small detectors with their right prototxts. Each has a 64x32 input, and heads with strides 8 and 16."""

import numpy as np
from onnx_models import model_of

_INPUT = "float[1,3,32,64] image"
_BACKBONE = """f2 = Conv<kernel_shape=[2,2], strides=[2,2]>(image, w_fine)
    f4 = Conv<kernel_shape=[2,2], strides=[2,2]>(f2, w_coarse)
    fine = Conv<kernel_shape=[2,2], strides=[2,2]>(f4, w_coarse) f8 = Relu(fine)
    coarse = Conv<kernel_shape=[2,2], strides=[2,2]>(f8, w_coarse) f16 = Relu(coarse)"""
_WEIGHTS = {"w_fine": (6, 3, 2, 2), "w_coarse": (6, 6, 2, 2)}
_GRIDS = {8: (4, 8), 16: (2, 4)}


def _detector(heads, joining, outputs, constants):
    model = model_of(f"{_BACKBONE} {heads} {joining}", _INPUT, outputs, **_WEIGHTS, **constants)
    for node in model.graph.node:
        node.name = f"{node.output[0]}_node"
    return model


def _head(name, stride, channels, constants):
    constants[f"w_{name}{stride}"] = (channels, 6, 1, 1)
    return f"{name}{stride} = Conv<kernel_shape=[1,1]>(f{stride}, w_{name}{stride}) "


def yolov5():
    """Two anchors and three classes."""
    body, constants = "", {"two": 2.0, "rows": [1, -1, 8], "start": [2], "end": [4], "last": [4]}
    for (stride, grid), anchors in zip(_GRIDS.items(), ([4, 6, 10, 8], [14, 20, 30, 24]), strict=True):
        constants |= {
            f"split{stride}": [1, 2, 8, *grid],
            f"anchors{stride}": np.float32(anchors).reshape(1, 2, 1, 1, 2),
        }
        body += (
            _head("p", stride, 16, constants)
            + """r# = Reshape(p#, split#) t# = Transpose<perm=[0,1,3,4,2]>(r#)
            s# = Sigmoid(t#) wh# = Slice(s#, start, end, last) sq# = Pow(wh#, two) size# = Mul(sq#, anchors#)
            all# = Concat<axis=4>(size#, size#, size#, size#) flat# = Reshape(all#, rows) """.replace("#", str(stride))
        )
    return _detector(body, "boxes = Concat<axis=1>(flat8, flat16)", "float[1,80,8] boxes", constants)


def yolox():
    """Three classes. A head joins the outputs of two convolutions."""
    body, constants = "", {"rows": [1, 8, -1]}
    for stride in _GRIDS:
        body += _head("box", stride, 5, constants) + _head("class", stride, 3, constants)
        body += "p# = Concat<axis=1>(box#, class#) flat# = Reshape(p#, rows) ".replace("#", str(stride))
    return _detector(body, "all = Concat<axis=2>(flat8, flat16) boxes = Exp(all)", "float[1,8,40] boxes", constants)


def yolov8():
    """Three classes. A box head reduces a distribution of two bins."""
    body, constants = "", {"bins": [1, 4, 2, -1], "box_rows": [1, 4, -1], "class_rows": [1, 3, -1]}
    for stride, grid in _GRIDS.items():
        constants[f"grid{stride}"] = [1, 4, *grid]
        body += _head("raw", stride, 8, constants) + _head("class", stride, 3, constants)
        body += """b# = Reshape(raw#, bins) d# = Softmax<axis=2>(b#) m# = ReduceMean<axes=[2]>(d#)
            box# = Reshape(m#, grid#) fb# = Reshape(box#, box_rows) fc# = Reshape(class#, class_rows)
            """.replace("#", str(stride))
    joining = """b = Concat<axis=2>(fb8, fb16) c = Concat<axis=2>(fc8, fc16) scores = Sigmoid(c)
        boxes = Concat<axis=1>(b, scores)"""
    return _detector(body, joining, "float[1,7,40] boxes", constants)


def ssd():
    """Two and four anchors, and three classes of which the last is the background."""
    body, constants = "", {"box_rows": [1, -1, 4], "class_rows": [1, -1, 3], "start": [0], "end": [2], "last": [2]}
    for stride, anchors in zip(_GRIDS, (2, 4), strict=True):
        body += _head("box", stride, 4 * anchors, constants) + _head("class", stride, 3 * anchors, constants)
        body += """tb# = Transpose<perm=[0,2,3,1]>(box#) fb# = Reshape(tb#, box_rows)
            tc# = Transpose<perm=[0,2,3,1]>(class#) fc# = Reshape(tc#, class_rows) """.replace("#", str(stride))
    joining = """b = Concat<axis=1>(fb8, fb16) dets = Exp(b) c = Concat<axis=1>(fc8, fc16) scores = Softmax<axis=2>(c)
        objects = Slice(scores, start, end, last) labels = ArgMax<axis=2, keepdims=0>(objects)"""
    return _detector(body, joining, "float[1,96,4] dets, int64[1,96] labels", constants)


def _prototxt(block, heads, classes, background, code_type, outputs='output: "boxes"'):
    return f"""{block} {{
  name: "cones"
  in_width: 64
  in_height: 32
{heads}
  detection_output_param {{
    num_classes: {classes}
    background_label_id: {background}
    nms_param {{ nms_threshold: 0.5 top_k: 50 }}
    code_type: {code_type}
    keep_top_k: 20
    confidence_threshold: 0.25
  }}
  {outputs}
}}
"""


_V5_HEADS = """  yolo_param { input: "p8" anchor_width: [4, 10] anchor_height: [6, 8] }
  yolo_param { input: "p16" anchor_width: [14, 30] anchor_height: [20, 24] }"""
_X_HEADS = """  yolo_param { input: "p8" anchor_width: 8 anchor_height: 8 }
  yolo_param { input: "p16" anchor_width: 16 anchor_height: 16 }"""
_PAIRS = """  box_input: "box8"
  box_input: "box16"
  class_input: "class8"
  class_input: "class16"
"""
_PRIORS = """  prior_box_param { min_size: 6 max_size: 12 step: 8 variance: [0.1, 0.1, 0.2, 0.2] }
  prior_box_param { min_size: 12 max_size: 28 aspect_ratio: 2 step: 16 variance: [0.1, 0.1, 0.2, 0.2] }
  framework: "MMDetection\""""

PROTOTXTS = {
    yolov5: _prototxt("tidl_yolo", _V5_HEADS, 3, -1, "CODE_TYPE_YOLO_V5"),
    yolox: _prototxt("tidl_yolo", _X_HEADS, 3, -1, "CODE_TYPE_YOLO_X"),
    yolov8: _prototxt("caffe_ssd", _PAIRS + "  score_converter: SIGMOID", 3, -1, "CODE_TYPE_DIST2BBOX"),
    ssd: _prototxt("caffe_ssd", _PAIRS + _PRIORS, 3, 2, "CENTER_SIZE", 'output: "dets" output: "labels"'),
}
