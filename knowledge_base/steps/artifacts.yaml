# Steps that check an artifacts folder, or make a new one.

give-the-artifacts:
  action: >-
    give tidldiag the artifacts folder together with this log, so that it can [[learn]]
  with: {learn: "check the folder's release, SoC and files"}
  snippet: tidldiag your.log your_artifacts/
  if: not artifacts_given and mode != "compile" and not sdk_is("legacy")
  basis: inferred

copy-artifacts-as-archive:
  action: >-
    copy the whole artifacts folder again from the PC that compiled it, into a new folder. Pack the folder as one
    archive, so that no file is changed or left out on the way
  snippet: |
    tar -C your_artifacts -chzf artifacts-copy.tar.gz .  # on the PC
    # Copy the archive to the board, and run this there:
    mkdir new_artifacts && tar -C new_artifacts -xzf artifacts-copy.tar.gz
  basis: inferred

compile-into-new-folder:
  action: >-
    compile the model again into a new, empty artifacts folder, under `tidldiag run`, which checks the compile's log
  snippet: tidldiag run --save compile.log -- python3 your_compile_script.py
  basis: inferred

feed-all-calibration-frames:
  action: >-
    compile the model again, and run it on at least as many inputs as `advanced_options:calibration_frames` (20 by
    default), because TIDL writes the final files only after the last frame
  snippet: |
    options["advanced_options:calibration_frames"] = len(calibration_inputs)  # before you create the session
  language: python
  basis: inferred

recompile-with-target-tag:
  action: >-
    download edgeai-tidl-tools `{{ target_tag }}` into a new folder, install its Python packages in a new environment,
    and recompile the model there
  with:
    clone: |
      export SOC={{ soc_setting or "" }}  # am62a, am67a, am68a, am68pa (TDA4VM) or am69a
      : "${SOC:?}" && unset TIDL_TOOLS_PATH && git clone --branch {{ target_tag }} \
        https://github.com/TexasInstruments/edgeai-tidl-tools tools-{{ target_tag }} &&
        cd tools-{{ target_tag }} && python{{ target.python or "3.10" }} -m venv env && source env/bin/activate &&
  snippet: |
    [[clone]]
      source ./setup.sh && LD_LIBRARY_PATH=$TIDL_TOOLS_PATH:$LD_LIBRARY_PATH
  variants:
    - if: target_tag >= "11_02"
      snippet: |
        [[clone]]
          bash scripts/setup/setup.sh && source scripts/setup/setup_env.sh "$SOC"
  if: target_tag
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/docs/sdk_version_compatibility_table.md

download-zoo-model-for-board:
  action: >-
    if the model is from TI's model zoo, download the build that is for {{ target.name or "the board's SDK" }} and
    {{ soc_name or "the board's SoC" }}
  basis: inferred

update-board-for-artifacts:
  action: >-
    to keep these artifacts, replace the board's firmware and libraries with those of the artifacts' release, and
    reboot. If TI's compatibility table lists the artifacts' tag under the board's SDK, run `update_target.sh` of that
    tag (in `scripts/setup` from 11.2). Otherwise flash the artifacts' SDK, which erases the SD card
  applies: {host: board}
  basis: documented
  source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/604f2f2/scripts/setup/README.md
