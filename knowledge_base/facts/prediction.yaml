# Named facts about the model's predicted partition.
model_file:
  about: the ONNX model that was given, whose `file` is its path
  match: {kind: model_summary, where: {format: {not: tflite}}}
tflite_file:
  about: the TFLite model that was given
  match: {kind: model_summary, where: {format: tflite}}
model_path:
  about: the model's file, for a snippet
  is: model_file.file or "model.onnx"
fixed_model_path:
  about: a file for a changed copy of the model, for a snippet; it is never the model's own
  is: model_file.fixed_file or "model_fixed.onnx"
fix_words:
  about: the words of the model's own arguments for `tidldiag fix`
  match: {kind: model_fix_word, all: true}
fix_arguments:
  about: what follows the two files in a call of `tidldiag fix`, so that it judges for the same compile as this report
  is: >-
    fix_words | map(attribute="word") | list if model_file
    else (["--sdk", sdk[0]] if sdk | length == 1 else []) + (["--soc", soc] if soc else [])
fix_needs_sizes:
  about: a sentence to add to the advice of `tidldiag fix`, if its call has sizes to fill in
  is: >-
    ". In the command, put the size that you use in place of each word in capitals"
    if "--shape" in fix_arguments else ""
prediction:
  about: the predicted partition; none if no model was given, or one that does not match the log
  match: {kind: predicted_offload}
prediction_is_sure:
  about: the prediction is for the release that it was compared with, or a log or the artifacts confirm it
  is: prediction and (prediction.checked and prediction.optimization_known or prediction.confirmed)
predicted_will:
  about: the verb with which a title states a prediction
  is: prediction_is_sure and "will" or "will probably"
partition_observed:
  about: the log shows how many nodes were offloaded
  any: {kind: offload}
partition_source:
  about: what showed the real partition, in words
  is: prediction.observed_in == "artifacts" and "the artifacts folder" or "the log"
saved_optimized:
  about: ONNX Runtime saved the model after its extended optimizations, which makes every other reason beside the point
  any: {kind: predicted_node, where: {reason: saved-optimized}}
predicted_poorly_offloaded:
  about: no log shows the partition, and under a quarter of the nodes are predicted to be offloaded
  is: prediction and not partition_observed and prediction.percent < 25
predicted_nothing_offloaded:
  about: no log shows the partition, and no node is predicted to be offloaded
  is: prediction and not partition_observed and prediction.offloaded == 0
predicted_nothing_supported:
  about: no node is predicted to be offloaded, and the limit on subgraphs is not the reason
  is: predicted_nothing_offloaded and not prediction.wanted
