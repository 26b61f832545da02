# What redaction must know of TIDL's world in order to leave in a report what support needs. Each list is a text of
# lower-case words. The names of the SoCs and the words of the grammars' messages count too, and are not repeated here.

# Events of these kinds teach names even when the report does not show their lines.
teaching_events: command

# Names that identify nobody, and that tell support what the machine or the download was.
shared_users: root user git local ti
boards: beaglebone beagleboneai beagley phyboard phycore tda4aen tda4ven
board_suffixes: evm sk eaik idk gw board ai ai64 lyra
platforms: pc x86 x86_64 amd64 aarch64 arm64 none oe unknown linux gnu
# systemd's units have names such as `serial-getty@ttyS2.service`, which are not e-mail addresses.
unit_endings: service socket target timer slice scope mount device
public_hosts: >-
  localhost ti.com github.com githubusercontent.com pypi.org pythonhosted.org python.org onnx.ai onnx.org onnxruntime.ai
  pytorch.org tensorflow.org ubuntu.com debian.org huggingface.co numpy.org scipy.org apache.org opencv.org
  freedesktop.org kernel.org gnu.org readthedocs.io docker.io docker.com nvidia.com arm.com khronos.org
  cocodataset.org image-net.org ultralytics.com stackoverflow.com

# Hiding these wherever they appear would wreck the log, so a user or a host with such a name is hidden only where it
# stands as a name.
common_words: >-
  abs adas add admin agent all and app apps arm attention attn average backbone base batch bench benchmark bias bin block
  blocks board boot build builder cache calib calibration cam camera cityscapes class clip coco concat config conv core cpu
  cuda data dataset datasets debian debug decoder default demo dense depth dev device dim docker download downloads dsp
  edge edgeai embed encoder env error eval example examples exp export false features file files firmware flow fpn gather
  git gpu graph head home host image imagenet images imageio img infer inference input inputs jacinto jenkins keras kitti lab
  label layer layers lib linux local log logs main map mask master max mean media mem min mlp mma mobilenet model models module
  modules mul name neck net network node none norm np null numpy nuscenes onnx onnxruntime opencv opt ort out output
  outputs pad pandas pool pose pow proj project projects psdk public python relu resnet results root rtos run runner runs sample samples scale
  scipy scratch script scripts sdk seg self server serving shape shared sim size skimage slice soc split src ssd stage stages
  stem sub sum sys target temp tensor tensorflow test tests tf tflite the tidl tiovx tmp tools torch torchaudio torchvision
  train true tvm ubuntu usr val venv video videos vision vit voc weights work workspace yolo yolov yolox zoo

# A number with four parts after one of these words is a version, and not an address.
version_words: >-
  version versions ver sdk psdk psdkra psdkla tools release tag firmware rtos linux tidl python edgeai upgraded installed
  opencv nvidia cuda cudnn cublas tensorrt onnx onnxruntime torch numpy protobuf gstreamer driver mmalib pdk tiovx cgt

# After one of these words, `token` is a part of a model, and `pass` a step of a computation.
token_kinds: >-
  cls class dist distillation mask pad eos bos sep unk reg register start end next first last per patch query image text
  unexpected invalid unknown near
pass_kinds: >-
  by com sur first second last next single multi forward backward low high band float fixed point calibration calib opt
  optimization optimizer graph fusion render test tests num per
