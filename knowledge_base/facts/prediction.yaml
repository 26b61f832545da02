# Named facts about the model's predicted partition.
model_file:
  about: the model that was given, whose `file` is its path
  match: {kind: model_summary}
prediction:
  about: the predicted partition; none if no model was given, or one that does not match the log
  match: {kind: predicted_offload}
prediction_is_sure:
  about: the prediction is for the release that it was compared with, or the log confirms it
  is: prediction and (prediction.checked and prediction.optimization_known or prediction.confirmed)
partition_observed:
  about: the log shows how many nodes were offloaded
  any: {kind: offload}
predicted_poorly_offloaded:
  about: no log shows the partition, and under a quarter of the nodes are predicted to be offloaded
  is: prediction and not partition_observed and prediction.percent < 25
predicted_nothing_offloaded:
  about: no log shows the partition, and no node is predicted to be offloaded
  is: prediction and not partition_observed and prediction.offloaded == 0
