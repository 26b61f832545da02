# What an artifacts folder shows. `file` is a name in the folder, and a list is joined with commas.
artifacts_described:
  about: the folder as a whole; `sdks` and `socs` are all that it may have been compiled for
  fields: {path: str, runtime: str, subgraphs: int, offloaded: int, total: int, sdks: str, socs: str, frames: int}
artifact_network:
  about: the head of a network file; `has_plan`, `clips_biases` and `is_calibrated` are 0 or 1, and the last may be absent
  fields: {file: str, subgraph: int, net_version: str, io_size: int, sdks: str, socs: str, layers: int, bits: int,
           quantization: str, is_symmetric: int, iterations: int, cores: int, has_plan: int, is_calibrated: int,
           clips_biases: int}
artifact_tensor:
  about: an `input` or `output` (`role`) of a subgraph; `model_name` is its name in the model
  fields: {file: str, subgraph: int, role: str, name: str, model_name: str, shape: str, type: str, layout: str}
artifact_node:
  about: a node of the compiled graph; it has no `subgraph` if it stays on Arm
  fields: {index: int, node: str, op: str, subgraph: int, reason: str}
artifact_library:
  about: the library of a TVM model, which is built for the `pc` or the `board`
  fields: {file: str, built_for: str}

artifact_missing:
  about: a file that is not there; `role` is `network`, `io`, `node_list`, `metadata` or `tvm`; `similar` has almost its name
  fields: {file: str, role: str, runtime: str, similar: str}
artifacts_unfinished:
  about: a compile's working files, without its result
  fields: {file: str, is_in_work_folder: int}
artifact_inaccessible:
  about: a file that cannot be opened; `link` is where a broken link leads
  fields: {file: str, reason: str, link: str}
artifact_replaced:
  about: a file that holds something else; `content` is a key of `contents` in the table `artifact-files`
  fields: {file: str, content: str}
artifact_wrong_length:
  about: a file that is shorter or longer than it must be
  fields: {file: str, size: int, expected: int}
artifact_damaged:
  about: a file of the right sort whose contents make no sense; the event's text says how
  fields: {file: str}
artifact_text_converted:
  about: a text file that the runtime misreads because of its `crlf` line ends, `bom` or `utf16` encoding
  fields: {file: str, change: str}
artifacts_mixed:
  about: two files that cannot come from one compile; the event's text says why
  fields: {file: str, other: str}
artifact_not_checked:
  about: a part that was not read, for an `obstacle`; the event's text says which
  fields: {file: str, obstacle: str}

artifacts_release_compared:
  about: the artifacts held against the release that is to load them; `outcome` is `same`, `other` or `unsettled`
  fields: {outcome: str, compiled_for: str, net_version: str, expected_version_word: str, is_proven: int, is_newer: int}
artifacts_soc_compared:
  about: the artifacts held against the SoC that is to run them; `outcome` is `same`, `other` or `unsettled`
  fields: {outcome: str, compiled_for: str, soc: str}
artifacts_model_compared:
  about: the artifacts held against the model; `outcome` is `same` or `other`, and `difference` is `names` or `shape`
  fields: {outcome: str, difference: str, names: str, role: str, compiled_shape: str, model_shape: str}
