# Fields that are added to a log's events once its run is known.
node_on_arm: &stated
  about: "`statement` is the reason, with any kernel size and stride, after the operators that share it"
  fields: {statement: str}
layer_refused: *stated
slow_layer: *stated
