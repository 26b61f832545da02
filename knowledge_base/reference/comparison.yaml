# What `tidldiag diff` makes of events.

# Kinds that state a version: its name in the comparison, and the field that has it.
versions:
  firmware_version: {name: firmware, field: version}
  runtime_version: {name: runtime version, field: version}
  model_opset: {name: opset, field: opset}
# Kinds at which two runs never part: they are compared as facts, options or figures, or differ in any two runs.
not_steps: [frame_time, tidl_time, processing_time, demo_frame_time, demo_frame_rate, subgraph_times, cycle_sum,
            command, option, traceback_frame, layer_cycles, memory_record, model_started, model_file, tools_version]
# Fields that say where a message was printed or how long a frame took, and not what it means.
place_fields: [function, source_line, location, table, pass, without_copy_ms, c7x_ms]
# Fields, and ends of options' names, that hold a path.
path_names: [path, folder, dir, file]
# Fields that may look like a path, and are compared as they stand.
exact_fields: [node]
