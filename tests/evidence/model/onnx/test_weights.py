"""External and sparse weights, in a prediction and when they are loaded."""

import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from onnx_models import model_of, with_sparse_weights

import tidldiag
from tidldiag.core.errors import InputError
from tidldiag.evidence.model.onnx.loading import load_model
from tidldiag.evidence.model.onnx.predictor import predict
from tidldiag.evidence.model.onnx.weights import load_weights, outline_of


def with_external_data(folder, location):
    body = "a = Conv(x, w) b = Identity(a) y = Slice(b, start, end, axis)"
    model = model_of(body, "float[1,64,8,8] x", "float[1,2,8,8] y", w=(64, 64, 1, 1), start=[0], end=[2], axis=[1])
    folder.mkdir()
    onnx.save(model, str(folder / "model.onnx"), save_as_external_data=True, location="data", size_threshold=0)
    model = load_model(folder / "model.onnx")
    for tensor in model.graph.initializer:
        next(entry for entry in tensor.external_data if entry.key == "location").value = location
    return model


def test_settings_are_read_from_external_data_in_the_folder(tmp_path):
    prediction = predict(with_external_data(tmp_path / "in", "data"), tmp_path / "in")
    assert (prediction.caveats, prediction.not_optimized, prediction.partition.on_arm) == ((), None, {})
    assert prediction.stored.tensor("end").values == [2]


@pytest.mark.parametrize("location", ["absent", "../data", "{outside}"])
def test_external_data_elsewhere_is_not_read_and_does_not_stop_the_prediction(tmp_path, location):
    location = location.format(outside=tmp_path / "data")
    model = with_external_data(tmp_path / "in", location)
    (tmp_path / "in" / "data").rename(tmp_path / "data")
    prediction = predict(model, tmp_path / "in")
    assert any(f"`{location}` is missing" in caveat for caveat in prediction.caveats)
    assert prediction.stored.tensor("end").values is None
    assert len(prediction.partition.subgraphs) == 2


def test_missing_weights_alone_do_not_stop_the_optimizations(tmp_path):
    model = model_of("a = Conv(x, w) y = Identity(a)", "float[1,64,8,8] x", "float[1,64,8,8] y", w=(64, 64, 1, 1))
    onnx.save(model, str(tmp_path / "model.onnx"), save_as_external_data=True, location="data")
    (tmp_path / "data").unlink()
    report = tidldiag.diagnose_file(tmp_path / "model.onnx")
    assert (report.runs[0].offload.offloaded, report.runs[0].offload.total) == (1, 1)
    assert any("`data`" in notice for notice in report.notices)


def assert_found(model, folder):
    assert predict(model, folder).caveats == ()
    assert load_weights(model, folder / "model.onnx") == {folder / "data"}
    weights, _, end, _ = map(numpy_helper.to_array, model.graph.initializer)
    assert (weights.shape, set(weights.flat), list(end)) == ((64, 64, 1, 1), {0.5}, [2])


def test_weights_behind_a_link_are_read_as_in_a_model_cache(tmp_path):
    model = with_external_data(tmp_path / "snapshot", "data")
    (tmp_path / "snapshot" / "data").rename(tmp_path / "blob")
    (tmp_path / "snapshot" / "data").symlink_to("../blob")
    assert_found(model, tmp_path / "snapshot")


def test_weights_without_a_length_end_where_their_shape_says(tmp_path):
    model = with_external_data(tmp_path / "in", "data")
    for tensor in model.graph.initializer:
        tensor.external_data.remove(next(entry for entry in tensor.external_data if entry.key == "length"))
    assert_found(model, tmp_path / "in")


def test_weights_over_2_gb_are_predicted_and_are_refused_before_any_is_read(tmp_path):
    model = model_of("a = MatMul(x, v) y = MatMul(a, w)", "float[1,20000] x", "float[1,20000] y", infer=False)
    model.graph.value_info.append(helper.make_tensor_value_info("a", TensorProto.FLOAT, [1, 20000]))
    place = {"data_location": TensorProto.EXTERNAL, "external_data": [{"key": "location", "value": "data"}]}
    for name in "vw":
        model.graph.initializer.add(name=name, data_type=TensorProto.FLOAT, dims=[20000, 20000], **place)
    with (tmp_path / "data").open("wb") as file:
        file.truncate(4 * 20000**2)
    assert predict(model, tmp_path).caveats == ()
    with pytest.raises(InputError, match="over 2 GB of weights"):
        load_weights(model, tmp_path / "model.onnx")
    assert not model.graph.initializer[0].raw_data


def test_a_sparse_initializer_keeps_its_values_because_onnx_runtime_unpacks_it():
    model = with_sparse_weights(model_of("y = MatMul(x, w)", "float[1,64] x", "float[1,64] y", w=(64, 64)))
    assert outline_of(model, None).model == model
    prediction = predict(model)
    assert prediction.not_optimized is None
    assert [refusal.reason for refusal in prediction.partition.on_arm.values()] == ["sparse-weights"]
