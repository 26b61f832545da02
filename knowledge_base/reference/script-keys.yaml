# Keys that TI's scripts read without a default, and where each belongs.

# A model's entry in model_configs.py, with a sample. Up to tools 9.2 an entry is flat, and later it has sections.
entry:
  task_type: task_type="classification"
  session: session=dict(session_name=..., model_path=..., input_mean=..., input_scale=..., input_optimization=...)
  preprocess: preprocess=dict(resize=256, crop=224, data_layout="NCHW")
  postprocess: postprocess=dict()
  source: source=dict(model_url="", infer_shape=True)
  extra_info: extra_info=dict(num_images=3, num_classes=1000)
  session_name: session=dict(..., session_name="onnxrt")
  model_path: session=dict(..., model_path="/path/to/model.onnx")
  input_mean: session=dict(..., input_mean=[0, 0, 0])
  input_scale: session=dict(..., input_scale=[1, 1, 1])
  input_optimization: session=dict(..., input_optimization=False)
  infer_shape: source=dict(..., infer_shape=True)
  resize: preprocess=dict(..., resize=256)
  crop: preprocess=dict(..., crop=224)
  data_layout: preprocess=dict(..., data_layout="NCHW")
  num_images: extra_info=dict(..., num_images=3)
  num_classes: extra_info=dict(..., num_classes=1000)
  od_type: extra_info=dict(..., od_type="SSD")
  framework: extra_info=dict(..., framework="MMDetection")
  label_offset_type: extra_info=dict(..., label_offset_type="80to90")
  label_offset: extra_info=dict(..., label_offset=1)

# The config file of edgeai-gst-apps.
demo:
  title: at the top level
  inputs: at the top level
  models: at the top level
  outputs: at the top level
  flows: at the top level
  source: in each input under `inputs`
  framerate: in each input under `inputs`
  width: in each input and each output
  height: in each input and each output
  model_path: in each model under `models`
  sink: in each output under `outputs`

# A model's param.yaml, as edgeai-dl-inferer reads it.
param:
  task_type: at the top level
  preprocess: at the top level
  postprocess: at the top level
  session: at the top level
  resize: under `preprocess`
  crop: under `preprocess`
  reverse_channels: under `preprocess`
  data_layout: under `preprocess`
  session_name: under `session`
  model_path: under `session`
  artifacts_folder: under `session`
  input_optimization: under `session`
  input_mean: under `session`
  input_scale: under `session`
