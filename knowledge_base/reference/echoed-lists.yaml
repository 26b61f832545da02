# The options behind the lists of names that TIDL echoes under another name.
tidl_denylist: deny_list
tidl_denylist_layer_name: "deny_list:layer_name"
tidl_denylist_layer_type: "deny_list:layer_type"
tidl_allowlist_layer_name: "allow_list:layer_name"
m_params_16bit_names_list: "advanced_options:params_16bit_names_list"
m_single_core_layers_names_list: "advanced_options:single_core_layers_names_list"
