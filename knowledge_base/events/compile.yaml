# Fields that are added to a log's events once its run is known.
node_on_arm: &refused
  about: >-
    `statement` is the reason, with any kernel size and stride, after the operators that share it; `rewrite` or
    `reproduced_rewrite` is the change to the model that the table `operators` has for the node
  fields: {statement: str, rewrite: str, reproduced_rewrite: str}
layer_refused: *refused
slow_layer: *refused
