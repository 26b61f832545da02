summary: a compile or an inference never finishes, and prints no error
aliases: [hangs, hanging, stuck, freeze, freezes, frozen, stall, stalls, deadlock]
about: >-
  Steps 1 and 2 are for any hang. Step 3 is for a compile on the PC, and steps 4 to 8 are for inference on the board. In
  the Python snippets, `options` holds your TIDL options.
steps:
  - action: >-
      Stop the script after a time limit, and let tidldiag read all that it printed. A pipe or a notebook can hold back
      the last lines. Also, TI's example scripts wait forever for a worker process that has died, so the real error may
      be far above the last line.
    snippet: tidldiag run --timeout 600 --save hang.log -- python3 your_script.py
    basis: inferred
  - action: >-
      Find the Python call that does not return. Put these lines at the top of the script, and it prints where each
      thread is every two minutes.
    snippet: |
      import faulthandler
      faulthandler.dump_traceback_later(120, repeat=True)
    language: python
    basis: inferred
  - action: >-
      A compile may only be slow. The calibration runs the whole network on the PC for every frame in every iteration,
      which is 20 frames and 50 iterations by default, and can take hours. If `top` shows a busy process, test with
      fewer of both. Raise them again for the final compile, because so few give poor accuracy.
    snippet: |
      options["advanced_options:calibration_frames"] = 2
      options["advanced_options:calibration_iterations"] = 2
    language: python
    basis: inferred
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
  - action: >-
      Reboot the board before each new test. After a hang, a `kill -9`, or two TIDL processes at once, the C7x can stay
      stuck, and then every model hangs. After the reboot, run a model from TI's model zoo. If that hangs too, the
      board's set-up is at fault, and not your model.
    basis: inferred
  - action: >-
      Check from the PC that the board's C7x is running and has opened its message endpoint. The check changes nothing
      on the board.
    snippet: tidldiag doctor --script | ssh root@your-board sh | tidldiag -
    basis: inferred
  - action: >-
      Run the model with the option `debug_level` set to 2, and with the log of the C7x, which prints nothing on the
      console otherwise. The last layer that starts and does not end is the one that hangs. Give tidldiag the recorded
      session.
    snippet: |
      ssh root@your-board | tee board.log  # on the PC; the rest is on the board
      /opt/vx_app_arm_remote_log.out &
      python3 your_script.py
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/docs/tidl_osr_debug.md
  - action: >-
      Run the same artifacts in host emulation on the PC. If they work there, the fault is in the C7x's code for that
      layer or in the board's set-up. Report it to TI with the model and both logs.
    basis: documented
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3a94804/docs/debugging.md
  - action: >-
      To avoid a layer that hangs, look up its number in `tempDir/*layer_info.txt` in the artifacts folder. The
      last column names its output tensor. Keep the node that writes that tensor on Arm, and compile again. For an ONNX
      model, give the name of the node, which a viewer such as Netron shows, and not that of the tensor. For a TFLite
      model, give the tensor's name. This option exists from SDK 8.5.
    snippet: options["deny_list:layer_name"] = "node_that_hangs"
    language: python
    basis: inferred
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/3b5a99c/docs/model_compilation.md
