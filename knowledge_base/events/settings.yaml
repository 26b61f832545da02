# What options, a prototxt or an import configuration show. `corrected` is the right line in the user's own syntax, and
# a field that is a flag is 1 when it holds.
settings_read:
  about: what was checked of a `prototxt`, or of settings by their reader; `is_partial` if names lacked their model
  fields: {read: str, is_partial: int}
settings_encoding_wrong:
  about: a `prototxt` or an `import` configuration that starts with a byte-order mark
  fields: {encoding: str, file: str}

setting_unknown:
  about: >-
    a key that its reader does not know. It differs from the `nearest` in `spelling`, `case` or `prefix`, is a `nested`
    dictionary, is that of the `other_reader`, or is wholly `unknown`. Or it is in a wrong place: `outside` the group
    of options, `compile_only` among those for inference, or ONNX Runtime's `session_option`
  fields: {key: str, why: str, nearest: str, default: str, is_importer: int, corrected: str}
setting_refused: &value
  about: >-
    a value that TIDL refuses, that it misreads, or that means nothing to it. It is a Python `list`, `none` or another
    `value`, and `read` is the number that TIDL makes of it
  fields: {key: str, given: str, read: str, why: str, valid: str, corrected: str}
setting_misread: *value
setting_undefined: *value
setting_checked:
  about: a setting for which a check of the table `options` holds
  fields: {key: str, given: str, effect: str, problem: str, because: str, remedy: str, corrected: str}
setting_too_new:
  about: a key that came `after` the run's tools, or is documented only `since` a later release
  fields: {key: str, after: str, since: str}
setting_repeated:
  about: the last of several lines with the same key
  fields: {key: str}
setting_absent:
  about: a key that the importer needs
  fields: {key: str, corrected: str}
model_idle_entry:
  about: >-
    an entry of a list that `takes` some kind of names, and has no effect. It is `absent` from the model, an
    operator that is `unused` in it, `misplaced` in
    the wrong list, a `node` or a `tensor` where the other is needed, `merged` into the next layer, `optimized` away,
    `replaced` by the detection layer, inside a `pattern`, a name with a `space`, several with a wrong `separator`, or a `number` or a `word` where the
    model's format needs the other
  fields: {option: str, entry: str, takes: str, why: str, nearest: str, pattern: str, node: str, corrected: str}
named_file_missing:
  about: >-
    a `prototxt`, `model`, `scales` or `data` file that was not found; `is_expected` if TIDL writes it, or if the
    settings are away from the machine that uses them; `is_at_hand` if a copy was read in its place
  fields: {key: str, path: str, file: str, nearest: str, is_expected: int, is_at_hand: int, is_importer: int,
           corrected: str}
named_file_unsuitable:
  about: a file that is named as a prototxt, and describes no detector
  fields: {key: str, path: str}
prototxt_not_named:
  about: a prototxt that was given together with settings that do not use one
  fields: {path: str, key: str, type_key: str, type: int, corrected: str}

config_line_misread:
  about: >-
    a line of an import configuration whose `=` is `joined` to its key or is missing (`no_equals`), that has `no_value`,
    a `special_space`, an `unquoted` list, a word that is `not_a_number`, or that is a `false_comment`
  fields: {key: str, why: str, read: str, corrected: str}
config_value_runs_on:
  about: >-
    a number whose line the importer does not see to end, so that it `swallows` the settings in `lost`, `stops` or
    `crashes`
  fields: {key: str, why: str, lost: str, is_comment: int, corrected: str}

prototxt_syntax_fault:
  about: the first place at which TIDL cannot parse a prototxt
  fields: {why: str, field: str, block: str, found: str, nearest: str, takes: str, words: str, corrected: str}
prototxt_fault:
  about: a row of the table `prototxt_problems` that holds
  fields: {problem: str, effect: str, corrected: str}
head_absent:
  about: a head's name that is `absent` from the model, is that of a `node`, or is `optimized` away
  fields: {field: str, name: str, why: str, right: str}
head_misplaced:
  about: >-
    a tensor that is too `early` or too `late` in the model for a head, holds `converted` scores or a `distribution`, is
    listed `twice`, or has `channels` that no number of classes explains
  fields: {field: str, name: str, why: str, shape: str, right: str, channels: int, expected: int}
heads_mispaired:
  about: a `box` head and a class head that are `swapped`, or are listed in a different `order`
  fields: {why: str, box: str, name: str, right: str}
head_left_out:
  about: a head of the model that the prototxt does not list
  fields: {name: str, grid: str, field: str, listed: int}
class_count_differs:
  about: a head whose `channels` need another number of classes
  fields: {name: str, field: str, given: int, right: int, anchors: int, channels: int, expected: int}
anchor_count_differs:
  about: a head whose `channels` need another number of anchors
  fields: {name: str, given: int, right: int, channels: int, expected: int}
anchors_differ:
  about: a head whose anchors are in another `order`, have other `values` or `units`, or miss its `stride` or `step`
  fields: {why: str, name: str, grid: str, stride: str, corrected: str}
prototxt_size_differs:
  about: an input size that is not that of the `model`, or of the import `config`
  fields: {width: int, height: int, right_width: int, right_height: int, basis: str}
code_type_differs:
  about: a `code_type` that does not suit the `detector`, which an `operator` after the model's heads may show
  fields: {given: str, right: str, detector: str, operator: str, is_sure: int}
detector_type_differs:
  about: a `meta_arch_type` that does not suit the prototxt's `block`
  fields: {key: str, given: str, right: int, detector: str, block: str, corrected: str}
outputs_differ:
  about: "`output` fields that differ from the model's in `count`, `order`, the `first` name or another `name`"
  fields: {why: str, name: str, given: int, expected: int, corrected: str}
