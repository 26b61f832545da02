# Python modules that TI's flows import, by top-level name.
#   pip      what to install from PyPI, in a version that TI's runtimes can use
#   ti       what TI's set-up script installs for it; PyPI has no such package, or one without TIDL
#   project  the TI repository that it is part of
#   beside   a file or folder of TI's examples, which no package installs
#   built_with the system package without which a Python that is built from source lacks it
#   system   the Debian package that has it
#   removed  the release of Python that dropped it
#   on_image the SDK image of a board has it
#   only_ti  nothing but TI's software imports it
onnxruntime: {ti: the onnxruntime-tidl wheel, on_image: true}
tflite_runtime: {ti: TI's tflite_runtime wheel, on_image: true}
tvm: {ti: TI's tvm wheel}
dlr: {ti: TI's dlr wheel, on_image: true}
caffe2onnx: {ti: TI's fork of caffe2onnx}
tidlruntime: {ti: TI's tidlruntime wheel, only_ti: true}
osrt_model_tools: {ti: the osrt_model_tools package of edgeai-tidl-tools, only_ti: true}
tidl_onnx_model_optimizer: {ti: the model optimizer of edgeai-tidl-tools, only_ti: true}
edgeai_benchmark: {project: edgeai-benchmark, only_ti: true}
jai_benchmark: {project: edgeai-benchmark, only_ti: true}
edgeai_modelmaker: {project: edgeai-modelmaker, only_ti: true}
edgeai_torchmodelopt: {project: edgeai-modeloptimization, only_ti: true}
edgeai_tidlrunner: {project: edgeai-tidlrunner, only_ti: true}
tidl_tools_package: {project: edgeai-tidlrunner or edgeai-benchmark, only_ti: true}
edgeai_dl_inferer: {project: edgeai-dl-inferer, only_ti: true, on_image: true}
gi: {system: python3-gi, on_image: true}
common_utils: {beside: examples/osrt_python}
model_configs: {beside: examples/osrt_python}
config_utils: {beside: examples/osrt_python}
distutils: {removed: "3.12"}
imp: {removed: "3.12"}
_bz2: {built_with: libbz2-dev}
_ctypes: {built_with: libffi-dev}
_lzma: {built_with: liblzma-dev}
_sqlite3: {built_with: libsqlite3-dev}
_ssl: {built_with: libssl-dev}
_tkinter: {built_with: tk-dev}
numpy: {pip: numpy<2}
google: {pip: protobuf==3.20.3}
google.protobuf: {pip: protobuf==3.20.3}
flatbuffers: {pip: flatbuffers==1.12.0}
onnxsim: {pip: onnxsim==0.4.36}  # Later releases do not import beside TI's onnx 1.14.
onnx_graphsurgeon: {pip: "git+https://github.com/NVIDIA/TensorRT@release/8.5#subdirectory=tools/onnx-graphsurgeon"}
cv2: {pip: opencv-python<4.12}  # Later releases install NumPy 2.
PIL: {pip: pillow}
pkg_resources: {pip: setuptools<81}
yaml: {pip: pyyaml}
tflite: {pip: tflite}
requests: {pip: requests}
graphviz: {pip: graphviz}
pybind11: {pip: "pybind11[global]"}
