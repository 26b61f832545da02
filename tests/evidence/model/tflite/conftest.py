import pytest

from tidldiag.evidence.model.tflite.loading import load_graph
from tidldiag.evidence.model.tflite.model_file import TfliteFile


@pytest.fixture
def predict(tmp_path):
    def run(model, options=None):
        file = TfliteFile(load_graph(model.save(tmp_path / "net.tflite")), tmp_path)
        return file.predict(None, None, options or {}, None)

    return run
