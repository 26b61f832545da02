# The pieces of work that a log shows to begin and to end, outermost first. A run is `ok` only if all that began has
# ended. docs/grammars.md explains the keys.
program:
  name: the program
  plural: "{count} programs"
  shown_by: [provider_loaded, partition_summary__onnxrt, partition_summary__tflite, model_started, vx_started,
             subgraph_create, subgraph_created, subgraph_invoke, subgraph_invoked, cycle_table, layer_started,
             test_app_started, tidlrt_example_started, demo_iteration, tidl_api_frame]
  begins: [app_starting, app_started__memory]
  ends: [vx_stopped__host, vx_stopped__application, vx_stopped__memory]
  closed_by: [run_finished, model_completed, runtime_statistics, example_statistics, tidl_api_frame__total,
              subgraph_compiled, model_check, tvm_import_succeeded]
  ends_with: [model, benchmark_task, benchmark_import, benchmark_inference, runner_task]
  is_default: true
model:
  name: the run
  plural: the runs of {count} models
  begins: [models_listed.count, model_started__example]
  ends: [model_completed__example]
  closed_by: [subgraph_compiled]
  named_by: model
benchmark_task:
  name: edgeai-benchmark's task
  is_minor: true
  begins: [benchmark_task_started]
  ends: [model_completed__results, model_completed__inference]
benchmark_import:
  name: the import
  plural: "{count} imports"
  compiles: true
  begins: [benchmark_step_started__import]
  ends: [model_completed__import]
  named_by: model
benchmark_inference:
  name: the inference
  plural: "{count} inferences"
  begins: [benchmark_step_started__inference]
  ends: [model_completed__inference]
  named_by: model
runner_task:
  name: tidlrunner's task
  plural: "{count} tasks of tidlrunner"
  shown_by: [runner_step_started]
  ends: [model_completed__runner]
relay_import:
  name: TVM's import
  plural: "{count} imports by TVM"
  compiles: true
  shown_by: [tvm_import_started__subgraph]
  begins: [tvm_import_started__model]
  ends: [tvm_import_succeeded, tvm_no_subgraphs]
standalone_import:
  name: the import
  plural: "{count} imports"
  compiles: true
  begins: [model_file]
  ends: [subgraph_compiled, model_check, legacy_import_finished]
  rivals: [partition_summary]
  named_by: path
  # With 32 bits, the importer prints no closing line.
  unless: [float_compile, dataflow_info_missing]
parsing:
  name: the parsing of the model
  is_minor: true
  compiles: true
  begins: [option__tools_path, compile_started, parsing_started]
  # Not `partition_summary__onnxrt`, which a later inference prints too.
  ends: [partition_summary__preliminary, partition_summary__c7x_row, partition_summary__tflite_compile,
         partition_summary__tflite, model_file]
  closed_by: [optimization_started, float_import_started, tvm_no_subgraphs]
subgraph:
  name: the compile of a subgraph
  plural: the compile of {count} subgraphs
  compiles: true
  shown_by: [partition_summary__preliminary, partition_summary__tflite_compile]
  begins: [partition_summary__c7x_row.subgraphs, partition_summary__onnxrt.subgraphs, partition_summary__tflite.subgraphs,
           optimization_started, float_import_started]
  # Before SDK 10.0 the float pass has a model check too, so only the start of the last pass tells the subgraphs apart.
  ends: [subgraph_compiled, fixed_pass_started__frame]
  # TFLite's table counts subgraphs that are later joined, or dropped at the limit.
  all_ended_by: [partition_summary__tflite_final]
  named_by: subgraph
  # Inference prints some of those summaries too.
  only_with: [partition_summary__preliminary, partition_summary__tflite_compile, partition_summary__c7x_row,
              optimization_started, float_import_started]
  unless: [float_compile]
calibration:
  name: calibration
  is_minor: true
  compiles: true
  shown_by: [fixed_pass_started, calibration_step, test_app_started__calibration, memory_planning_started]
  begins: [[float_import_started, fixed_pass_started__frame], calibration_frames_awaited]
  ends: [subgraph_compiled, model_check, legacy_import_finished]
  unless: [float_compile, dataflow_info_missing]
session:
  name: the start of a session
  is_minor: true
  begins: [provider_loaded]
  ends: [partition_summary__onnxrt]
  only_with: [partition_summary]
creation:
  name: the creation of the network
  is_minor: true
  begins: [subgraph_create]
  ends: [subgraph_created]
frame:
  name: a frame
  is_minor: true
  begins: [subgraph_invoke]
  ends: [subgraph_invoked]
start_up:
  name: the start-up of OpenVX
  is_minor: true
  begins: [app_starting]
  ends: [app_started__application]
  closed_by: [vx_started, vx_stopped]
shut_down:
  name: the shut-down of OpenVX
  is_minor: true
  begins: [vx_stopped__application_begun]
  ends: [vx_stopped__application, vx_stopped__memory]
  closed_by: [run_finished]
