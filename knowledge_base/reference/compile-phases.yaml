# Each phase, as it is named in a sentence that says where a run stopped.
setup: while starting up
import: while importing the model
calibration: during calibration
memory-planning: during memory planning
creation: while creating the network
inference: during inference
