# Named conditions on an offloaded `node`, which the rows of wrong-forms.yaml use as its attributes.

is_reduction: node.op in ["ReduceMean", "ReduceSum"]
reduced_axis: node.from_end(node.setting("axes", 1)[0])
shrinks: node.is_reduction and node.shape[node.reduced_axis] > 1
passes_shape_on: node.op not in ["Reshape", "ReduceMean", "ReduceSum"]
