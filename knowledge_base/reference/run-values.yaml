# The names that tidldiag itself gives every template and condition. docs/rule-language.md explains them.
[sdk, firmware_sdk, tools, soc, runtime, host, mode, phase, in_ti_script, is_guess, options, memory, ref, sdk_is, sdk_may_be,
 status_readings, symbol_meaning, wait_status, network_version, release, target, release_with_net_version,
 release_with_io_size]
