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
  abs adas add admin agent all and app apps arm artifacts attention attn average backbone base batch bench benchmark
  bias bin block blocks board boot build builder cache calib calibration calibrations cam camera checkpoints cityscapes
  class clip coco code compiled concat conda config conv core cpu cuda data dataset datasets debian debug decoder
  default demo dense depth dev device dim docker download downloads dsp edge edgeai embed encoder env error eval example
  examples exp export exports false features file files firmware flow fpn gather git gpu graph head home host image
  imageio imagenet images img infer inference input inputs jacinto jenkins keras kitti lab label layer layers lib linux
  local log logs main map mask master max mean media mem min mlp mma mobilenet model models module modules mul name neck
  net network node none norm np null numpy nuscenes onnx onnxruntime opencv opt ort out output outputs pad pandas pool
  pose pow proj project projects psdk public python relu resnet results root rootfs rtos run runner runs sample samples
  scale scipy scratch script scripts sdk seg self server serving shape shared sim size skimage slice soc split src ssd
  stage stages stem sub sum sys target temp tensor tensorflow test tests tf tflite the tidl tiovx tmp tools torch
  torchaudio torchvision train true tvm ubuntu usr val venv video videos vision vit voc weights work workspace yolo
  yolov yolox zoo

# Folders in which many people keep their work, each in a folder that may have that person's name.
shared_folders: >-
  afs app build clients customers cygdrive data disk drive export fs gpfs hdd local lustre mnt nas net nfs nvme pool proj project projects raid repos
  scratch share shared space srv ssd storage tank tmp user users vol volume volumes work workdir workspace workspaces ws

# After `password`, `hostname` or `logged in as`, one of these words goes on with a sentence, and is not a value.
prose_words: >-
  a accepted again an are as at attempt attempts authentication but by can cannot changed correct could does doesn't empty
  entered expired failed field for from has here hidden if in incorrect invalid is login lookup manager mismatch must needed
  of on or please prompt protected provided required reset resolution service set should that there this to updated via was
  when will with world wrong you your

# Builds of the Processor SDK that TI's documents name. The tags in `releases.yaml` are known as versions too.
sdk_builds: >-
  08.02.00.05 08.04.00.06 08.05.00.11 08.06.00.03 08.06.00.12 08.06.00.45 08.06.01.03 09.00.00.02 09.01.00.06 09.02.00.05
  09.02.01.09 10.01.00.04 10.01.00.05 11.00.00.06 11.00.00.08 11.01.00.03 11.01.00.04 11.02.00.04 11.02.01.03

# A number with four parts after one of these words is a version. Any other is an address, unless it is one of TI's releases.
version_words: >-
  version versions ver sdk psdk psdkra psdkla tools release tag firmware rtos linux tidl python edgeai upgraded installed
  opencv nvidia cuda cudnn cublas tensorrt onnx onnxruntime torch numpy protobuf gstreamer driver mmalib pdk tiovx cgt
  extensions types stubs headless nccl cufft curand cusolver cusparse gcc

# After one of these words, `token` is a part of a model, and `pass` a step of a computation.
token_kinds: >-
  cls class dist distillation mask pad eos bos sep unk reg register start end next first last per patch query image text
  unexpected invalid unknown near
pass_kinds: >-
  by com sur first second last next single multi forward backward low high band float fixed point calibration calib opt
  optimization optimizer graph fusion render test tests num per
