# Steps for errors that no rule knows. They are for rules that name their decisive line `fault`.

deny-named-node:
  action: >-
    if the line names a node of your model, keep that node on Arm and compile again; put the node's name in place of
    `node_name`
  snippet: options["deny_list:layer_name"] = "node_name"
  language: python
  if: not sdk_is("legacy")
  applies: {runtime: [onnxrt, tflite]}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md

deny-named-operator:
  action: >-
    keep the {{ fault.subject }} nodes on Arm and compile again; if your model has another name for that operator, write
    that name
  snippet: options["deny_list:layer_type"] = {{ fault.subject }}
  language: python
  if: fault.subject and not sdk_is("legacy")
  applies: {runtime: onnxrt}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md

read-the-check:
  action: read the function `{{ fault.function }}` in the SDK's source code, to see which check prints this line
  if: fault.function

give-whole-log:
  action: give tidldiag the whole output from the start of the command, because an earlier line may have the reason

try-ti-model:
  action: >-
    run one of TI's own models with the same program. If that works, change its settings to yours one at a time
  basis: inferred

ask-ti:
  action: >-
    if you cannot find the reason, ask on TI's E2E forum, and attach tidldiag's HTML report and the smallest model that
    shows the error
  snippet: tidldiag tidl.log --html report.html

python-backtrace:
  action: if the program is a Python script, run it again so that Python prints the line that it was on when it crashed
  snippet: tidldiag run -- python3 -X faulthandler your_script.py
  basis: inferred

check-kernel-log:
  action: ask Linux whether it killed the process for lack of memory
  snippet: sudo dmesg -T | grep -iE 'out of memory|oom-kill'
  basis: inferred

fix-earlier-error:
  action: correct the error on line {{ earlier.line }} first, and then run the command again
  basis: inferred

pytest-without-capture:
  action: run the tests again with `-s`. pytest holds back what TIDL prints, and loses it when the process dies
  snippet: tidldiag run -- pytest -s -x
