summary: the command does not finish in the time allowed
title: >-
  the command was still running after {{ timeout.seconds | int if timeout.seconds >= 10 else timeout.seconds }} s
  {%- if not last %}, and TIDL had printed nothing
  {% elif phase %}, {{ ref.compile_phases[phase] }}{% endif %}
severity: error
tells: symptom
general: true
when:
  timeout: run_timed_out
also:
  last: {kind: run_end, origin: [tidl, openvx]}
explains: [aftermath]
causes:
  - summary: calibration is slow, not stuck
    confidence: possible
    if: mode == "compile" and phase == "calibration" and not sdk_is("legacy")
    because: it emulates the network once for each frame in each iteration, 20 by 50 by default, which can take hours
    fixes:
      - action: try a short calibration; if that finishes, allow more time for the full one, which accuracy needs
        snippet: |
          options["advanced_options:calibration_frames"] = 2
          options["advanced_options:calibration_iterations"] = 1
        language: python
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/examples/osrt_python/README.md
  - summary: the compiler is stuck on part of the model, or a worker process died and its parent waits for it
    confidence: possible
    if: mode == "compile" and not sdk_is("legacy")
    because: "{% if last %}the last line that TIDL reached is `{{ last.text | trim('*=-~ ') }}`{% endif %}"
    fixes:
      - action: compile this model alone, and see in `top` whether anything still uses the CPU
        basis: inferred
      - use: deny-suspect-operators
  - summary: the C7x does not answer
    confidence: possible
    applies: {host: board}
    if: last and mode != "compile" and not sdk_is("legacy")
    because: the last line reached is `{{ last.text | trim("*=-~ ") }}`; an earlier hang or kill leaves the C7x stuck
    fixes:
      - action: reboot and run a model from TI's model zoo; if that works, run yours with `debug_level` 2
        basis: inferred
  - summary: the command needs more time, or never ends by itself
    confidence: possible
    because: host emulation takes seconds for each frame, and a camera demo runs until it is stopped
    fixes:
      - action: allow more time, or give it fewer frames
        basis: inferred
collect:
  - use: debug-level-2
    if: last and not sdk_is("legacy")
  - use: c7x-log
    if: last and not sdk_is("legacy") and not has_remote_log
  - action: while it hangs, see where each thread is
    snippet: gdb -batch -ex 'thread apply all bt' -p "$(pgrep -n python3)"
    basis: inferred
examples:
  fires:
    - log: |
        ----- Fixed-point Calibration Iteration [4 / 50]: -----
        tidldiag: the command was stopped after 600 s without finishing
      line: 2
      says: ["after 600 s, during calibration", calibration_iterations, "Fixed-point Calibration Iteration [4 / 50]"]
      omits: reboot
    - log: "tidldiag: the command was stopped after 2.5 s without finishing"
      line: 1
      says: "2.5 s, and TIDL had printed nothing"
      omits: C7x
  silent:
    - log: "tidldiag: the command finished with status 0"
