"""Compiles the grammars, rules and tables at build time, so that the first call on a machine is as quick as any."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Precompile(BuildHookInterface):
    def initialize(self, version, build_data):
        compiled = Path(self.root, "build", "compiled")  # An editable install reads it here.
        shutil.rmtree(compiled, ignore_errors=True)
        with tempfile.TemporaryDirectory() as cache:
            search_path = os.pathsep.join([str(Path(self.root, "src")), *sys.path])
            environment = {**os.environ, "PYTHONPATH": search_path, "TIDLDIAG_CACHE_DIR": cache}
            # Without -S, pip's build isolation takes src off the path when the checkout is installed already.
            command = [sys.executable, "-B", "-S", "-m", "tidldiag.knowledge.precompile"]
            subprocess.run(command, env=environment, check=True)
            (entries,) = Path(cache).iterdir()
            shutil.copytree(entries, compiled)
        if version == "editable":  # An installer makes bytecode only for the files in a wheel.
            compileall.compile_dir(Path(self.root, "src"), quiet=1)
        else:
            build_data["force_include"][str(compiled)] = "tidldiag/data/compiled"
