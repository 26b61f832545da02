summary: a script does not accept its command line
title: "the script does not accept its command line: `{{ fault.statement }}`"
severity: error
recognises: family
when:
  fault: {level: error, where: {family: command-line}}
also:
  bits: {contains: "--num_bits: invalid choice", cite: false}
explains: [aftermath]
causes:
  - summary: the script refuses every value of `--num_bits`, because of a bug
    if: bits
    confidence: likely
    because: it compares the text that you typed with numbers
    fixes:
      - action: add `type=int` to the script's `add_argument` call for `--num_bits`
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/10_01_04_00/examples/osrt_python/tvm_dlr/tvm_compilation_onnx_example.py
  - summary: a command or an argument is missing or misspelt, or it belongs to another release of the script
    confidence: likely
    because: Python's argument parser prints this line before the script starts its work
    fixes:
      - action: run the script with `--help`, and use only the arguments that it lists
        basis: inferred
examples:
  fires:
    - log: "onnxrt_ep.py: error: unrecognized arguments: --lanes 4"
      line: 1
      says: "--help"
    - log: |
        kim@lab:~/edgeai-tidl-tools$ python3 tvm_compilation_onnx_example.py --num_bits 32
        tvm_compilation_onnx_example.py: error: argument --num_bits: invalid choice: '32' (choose from 8, 16, 32)
      line: 2
      says: type=int
  silent:
    - log: "cart.py: error: unrecognized arguments: --lanes 4"
