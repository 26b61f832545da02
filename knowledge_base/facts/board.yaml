# Named facts about the runtime on a board, or in host emulation.
network_engine:
  about: what runs the network, in words; where the log does not say, the board is meant
  is: ref.runtime_words.places[host or "board"].engine
network_runtime:
  about: what checks the network as it is loaded, in words
  is: host and ref.runtime_words.places[host].runtime or "the runtime"
records_are_named:
  about: the memory records may have the numbering that the table `memory-records` explains
  is: sdk_may_be(">=9.2")
layer_dumps_are_on:
  about: the log shows a `debug_level` at which TIDL writes each layer's output
  is: options.debug_level in ["3", "4", "5"]
largest_record:
  about: the largest memory record of a board's run
  is: host == "board" and memory.largest[0]
second_largest_record:
  about: the next largest memory record of a board's run
  is: host == "board" and memory.largest[1]
