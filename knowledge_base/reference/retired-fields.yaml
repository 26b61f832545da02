# Fields that stored packs may name, by kind. No event has them, so they are false, and the packs still open.
artifact_node: {inputs: str}
predicted_node: {inputs: str}
model_summary: {names: str}
complaint: {sign: str}
kernel_alarm: {sign: str}
other_error: {sign: str}
run_exited: {sign: str}
