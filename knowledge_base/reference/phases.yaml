# The phases of a run in their order: how a report names each, and the task that has it (both, if none is named).
setup: {name: set-up}
import: {name: import, mode: compile}
calibration: {name: calibration, mode: compile}
memory-planning: {name: memory planning, mode: compile}
creation: {name: creation, mode: inference}
inference: {name: inference, mode: inference}
