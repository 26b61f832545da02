# Whether a fault that Linux reports for a core stops TIDL. The table `remote-cores` explains the roles.
tidl_worked:
  about: TIDL ran a network in this run
  any: [subgraph_invoked, layer_finished, cycle_table, gst_inference_timed, runtime_statistics]
channel_failed:
  about: OpenVX could not reach a remote core in this run
  any: [ipc_channel_failed, rpmsg_endpoint_missing, remote_core_not_probed]
failing_roles:
  about: the roles of the cores whose faults fail this run. A core without a name counts if nothing else is shown of a TI board
  is: >-
    [] if tidl_worked else ["c7x", "shared", "helper"]
    + (["unknown"] if channel_failed or is_guess or (soc and not tidl_ran and not application_started) else [])
may_be_ti_board:
  about: the run shows a TI SoC, OpenVX or TIDL, or is a short paste that is taken to be about them
  is: soc or tidl_involved or application_started or channel_failed
