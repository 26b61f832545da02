summary: the compile overruns a fixed-size buffer
title: the compile overran a fixed-size buffer, and glibc stopped it
severity: error
tells: symptom
if: mode == "compile" or tidl_ran and mode != "inference"
when:
  crash: {kind: crash, where: {damage: buffer}}
supersedes: [compile-crashed, crash-after-compile, inference-crashed, legacy-importer-crashed]
explains: [aftermath]
causes:
  - summary: a tensor's name is too long
    confidence: possible
    because: the importer keeps names in fixed-size buffers; shortening them was part of one user's cure on SDK 8.2
    fixes:
      - action: give the inner tensors short names, and update any prototxt or option that names them
        snippet: |
          import onnx
          model = onnx.load("model.onnx")
          graph = model.graph
          kept = {"", *(tensor.name for tensor in graph.output)}
          inner = [name for node in graph.node for name in node.output if name not in kept]
          short = {name: f"t_{number}" for number, name in enumerate(inner)}
          for node in graph.node:
              node.input[:] = [short.get(name, name) for name in node.input]
              node.output[:] = [short.get(name, name) for name in node.output]
          for tensor in graph.value_info:
              tensor.name = short.get(tensor.name, tensor.name)
          onnx.save(model, "model_short.onnx")
        language: python
        applies: {runtime: onnxrt}
        basis: inferred
      - action: give the model's outputs short names when you export it
        basis: inferred
  - summary: the path of the tools, the model or the artifacts is too long
    confidence: possible
    because: the importer builds file names and commands from those paths
    fixes:
      - action: compile in a folder with a short path
        basis: inferred
collect:
  - use: native-backtrace
examples:
  fires:
    - log: |
        ***** Frame index 1 : Running float import *****
        *** buffer overflow detected ***: terminated
        Aborted (core dumped)
      line: 2
      says: short names
  silent:
    - log: "*** buffer overflow detected ***: terminated"
