"""Each row of the table `wrong-forms`, on graphs that have its form and on near misses."""

from onnx_models import model_of, saved

import tidldiag


def test_two_means_in_a_row_get_a_warning(tmp_path):
    model = model_of("a = Relu(x) w = ReduceMean<axes=[3]>(a) y = ReduceMean<axes=[2]>(w)", outputs="float[1,4,1,1] y")
    report = tidldiag.diagnose_file(saved(model, tmp_path))
    assert report.verdict == "degraded"
    assert "the ReduceMean `y` follows the ReduceMean `w`" in report.findings[0].title
