summary: Linux gives up waiting for an R5F core
title: Linux gave up waiting for {{ failure.processor }} to power up
severity: error
severity_if: {info: failure.role not in failing_roles}
when:
  failure: rproc_power_up_late
if: failure.role != "unknown" or may_be_ti_board
explains: [core_start_fault, aftermath, runtime_fallout, rpmsg_endpoint_missing, remote_core_not_probed]
causes:
  - summary: the R5F's firmware could not be loaded when the remoteproc driver started
    confidence: likely
    because: the driver waits two seconds for the first core of a cluster, and then drops the whole cluster
    fixes:
      - action: >-
          check that the core's firmware is in `/lib/firmware`, and load the remoteproc modules only after the root file
          system is mounted
        snippet: ls -lL /lib/firmware/*r5f*-fw && modprobe -a ti_k3_r5_remoteproc ti_k3_dsp_remoteproc
        basis: inferred
collect:
  - {use: remote-core-states, if: failure.role == "unknown"}
examples:
  fires:
    - log: "[    8.100100] k3_r5_rproc bus@100000:r5fss@5e00000: Timed out waiting for 5e00000.r5f core to power up!"
      line: 1
  silent:
    - log: "[    8.100100] platform 5e00000.r5f: configured R5F for remoteproc mode"
