summary: Docker cannot start TI's container
title: Docker could not start TI's container
severity: error
when:
  failure: container_not_started
also:
  script: {kind: command, where: {command: {contains: [_docker.sh, docker_run, docker_build]}}, cite: false}
if: tidl_involved or failure.problem == "image" or (script and "edgeai" in script.prompt)
explains: [aftermath, container_not_started, other_error]
causes:
  - summary: Docker's service is not running, or this user may not use it
    if: failure.problem == "daemon"
    confidence: likely
    because: only root and the group `docker` may open its socket
    fixes:
      - action: start Docker's service, and run TI's Docker script with `sudo`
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
  silent:
    - log: "Unable to find image 'postgres:16' locally"
