import numpy as np
import onnxruntime
from onnx_models import model_of

from tidldiag.evidence.traces.replay import Replay


def test_a_split_is_run_for_one_output_while_the_other_is_given():
    model = model_of("a, b = Split<axis=1>(x) y = Mul(a, b)", outputs="float[1,2,8,8] y")
    frame = np.arange(256, dtype=np.float32).reshape(1, 4, 8, 8)
    replay = Replay(
        model,
        [],
        ["b", "y"],
        {"x": frame},
        lambda piece: onnxruntime.InferenceSession(piece, None, ["CPUExecutionProvider"]),
    )
    np.testing.assert_array_equal(dict(replay.run())[1], frame[:, :2] * frame[:, 2:])
