summary: Docker cannot start TI's container
title: Docker could not start TI's container
severity: error
when:
  failure: container_not_started
also:
  script: {kind: command, where: {command: {contains: [_docker.sh, docker_run, docker_build]}}, cite: false}
if: tidl_involved or failure.problem == "image" or in_ti_folder or (script and "edgeai" in script.prompt)
explains: [aftermath, container_not_started, other_error]
causes:
  - summary: this user may not use Docker
    if: failure.problem == "denied"
    confidence: certain
    because: only root and the group `docker` may open its socket
    fixes:
      - {action: run the Docker command with `sudo`, basis: inferred}
  - summary: the image is for x86-64, and this machine has another processor, such as that of a recent Mac
    if: failure.problem == "processor"
    confidence: likely
    because: Linux cannot start the image's shell
    fixes:
      - use: compile-on-pc
  - summary: Docker's service is not running
    if: failure.problem == "daemon"
    confidence: likely
    because: nothing answers on its socket
    fixes:
      - action: start Docker's service
        snippet: sudo systemctl start docker
        basis: inferred
  - summary: "`TIDL_TOOLS_TYPE` asks for the GPU tools, and Docker has no NVIDIA runtime"
    if: failure.problem == "gpu"
    confidence: likely
    because: TI's script then starts the container with `--gpus all`
    fixes:
      - action: use the CPU tools, and build the container again. The GPU tools need NVIDIA's container toolkit
        snippet: unset TIDL_TOOLS_TYPE
        basis: inferred
        source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/11_00_06_00/scripts/docker/run_docker.sh
  - summary: the image was never built, or its build failed
    if: failure.problem == "image"
    confidence: likely
    because: TI does not publish the image, so Docker cannot fetch it
    fixes:
      - use: use-ti-container
examples:
  fires:
    - log: |
        kim@lab:~/edgeai-tidl-tools$ ./scripts/docker/build_docker.sh
        Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
      line: 2
    - log: |
        kim@lab:~/edgeai-tidl-tools$ ./scripts/docker/run_docker.sh
        docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].
      line: 2
    - {log: "Unable to find image 'edgeai_tidl_tools_x86_ubuntu_22:latest' locally", line: 1}
    - log: |
        kim@lab:~/edgeai-tidl-tools$ docker images
        permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
      line: 2
      omits: systemctl
    - log: |
        kim@lab:~/edgeai-tidl-tools$ ./scripts/docker/run_docker.sh
        exec /bin/bash: exec format error
      line: 2
      says: x86-64 Linux PC
  silent:
    - log: "Unable to find image 'postgres:16' locally"
