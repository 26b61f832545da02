"""Stores sparse initializers as ordinary ones. TIDL does not read them, and leaves their nodes on Arm."""

from __future__ import annotations

import numpy as np
from onnx import ModelProto, numpy_helper

from tidldiag.repair.outcome import Change
from tidldiag.repair.wiring import copy_of

CHANGE = Change("store-dense-weights", "stored the sparse weights as ordinary ones")


def with_dense_weights(model: ModelProto) -> ModelProto:
    copy = copy_of(model)
    for sparse in model.graph.sparse_initializer:
        values, indices = numpy_helper.to_array(sparse.values), numpy_helper.to_array(sparse.indices)
        dense = np.zeros(tuple(sparse.dims), values.dtype)
        dense.flat[indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), dense.shape)] = values
        copy.graph.initializer.append(numpy_helper.from_array(dense, sparse.values.name))
    del copy.graph.sparse_initializer[:]
    return copy
