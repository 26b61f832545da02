summary: the system firmware does not answer a bare-metal program
title: the SoC's system firmware did not answer when the program asked for its version
severity: error
tells: symptom
when:
  failure: system_firmware_silent
explains: [aftermath]
causes:
  - summary: the board was not initialised before the program was loaded
    confidence: possible
    because: without Linux or a bootloader, nothing loads the system firmware. No model has run at this point
    fixes:
      - action: switch the board off and on, run the SDK's launch script in the debugger, and then load the program
        basis: inferred
collect:
  - action: note the board's boot mode, and keep the output of the launch script or the bootloader
examples:
  fires:
    - {log: "SCICLIENT: ERROR: DMSC Firmware Get Version failed !!!", line: 1}
  silent:
    - log: "SCICLIENT: DMSC FW revision 0x9"
