import numpy as np
import pytest
from onnx import helper, numpy_helper
from repair_models import model_of

from tidldiag.repair.rewrites.dense_weights import with_dense_weights


@pytest.mark.parametrize("indices", [[1, 5], [[0, 1], [1, 2]]])
def test_both_sorts_of_indices_are_unpacked(indices):
    model = model_of("y = Relu(x)")
    values = numpy_helper.from_array(np.array([7, 9], "float32"), "w")
    model.graph.sparse_initializer.append(
        helper.make_sparse_tensor(values, numpy_helper.from_array(np.array(indices)), [2, 3])
    )
    graph = with_dense_weights(model).graph
    assert not graph.sparse_initializer
    assert numpy_helper.to_array(graph.initializer[0]).tolist() == [[0, 7, 0], [0, 0, 9]]
