# The setting that holds the path of each kind of event, where only one can.
calibration_data_missing: inData
prototxt_not_found: "object_detection:meta_layers_names_list"
