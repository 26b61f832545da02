summary: TI's test program cannot allocate the network's memory
title: TI's test program could not allocate {{ failure.size | size }} of memory for the network
severity: error
when:
  failure: test_app_memory_refused
explains: [aftermath, test_app_memory_refused, calibration_tool_failed]
causes:
  - summary: the process may not use enough memory, because of `ulimit -v` or the limit of a container or a job
    confidence: possible
    because: the program first reserves more than 2 GB, however small the network is
    evidence:
      - {if: 0 < failure.size < 100000000, then: likely, because: even this small request failed}
    fixes:
      - action: start the program from a new shell that has no `ulimit -v`, or give the container or the job more memory
        basis: reproduced
  - summary: the network asks for more than the program's pool has, because its tensors are huge or its file is damaged
    confidence: possible
    because: the pool has a fixed size
    fixes:
      - use: shrink-the-network
examples:
  fires:
    - log: Could not Allocate memory for memtab 3 of size 65536 in 17
      line: 1
      says: ["likely: the process may not use", ulimit -v]
  silent:
    - log: Could not Allocate memory for model read
