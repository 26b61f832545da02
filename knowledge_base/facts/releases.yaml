# Named facts about the run's release and SoC. Each is none where the evidence does not settle it.
tools_tag:
  about: the edgeai-tidl-tools tag of this run's SDK
  is: release.tag
tools_tag_choices:
  about: that tag with its SDK, or each tag that it may be if there are three at most, in words
  is: (release.tag or release.choices | length <= 3) and release.choices | listing(word="or") or none
onnxruntime_version:
  about: the version of TI's ONNX Runtime in this run's SDK
  is: release.onnxruntime
highest_opset:
  about: the highest ONNX opset that TI validates in every release that fits
  is: release.opset
highest_ir:
  about: the highest ONNX IR version that TI validates in every release that fits
  is: release.ir
tools_python:
  about: the version of Python that this release's tools need on the PC
  is: release.python
target_tag_choices:
  about: the tag whose artifacts the board loads, or each tag that it may be if there are three at most, in words
  is: (target.tag or target.choices | length <= 3) and target.choices | listing(word="or") or none
soc_name:
  about: the SoC's name, with TI's other names for it
  is: soc and ref.socs[soc].name
soc_setting:
  about: the value of `SOC` for edgeai-tidl-tools, which every release from 8.6 accepts
  is: soc and ref.socs[soc].tools_soc or none
target_tag:
  about: the one tag whose artifacts the board loads, if its set-up script takes `SOC`
  is: target.lines[0] not in ["8.2", "8.3", "8.4", "8.5"] and target.tag or none
runtime_is_of_another_sdk:
  about: the runtime asks for the files of another release line than the SDK that the user or the log names
  is: mode != "compile" and release.lines and target.lines and not release.lines | select("in", target.lines) | list
