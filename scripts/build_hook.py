"""Builds the frontend and the catalogues into a wheel, so that an installed copy needs no tools."""

import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatchling loads this file by its path, so it cannot import its neighbours.
        runpy.run_path(f"{self.root}/scripts/compile_catalogues.py", run_name="__main__")
        if version == "editable":
            return
        runpy.run_path(f"{self.root}/scripts/install.py")["check_node"]()
        npm = shutil.which("npm") or "npm"
        frontend = Path(self.root) / "frontend"
        if not (frontend / "node_modules").exists():
            subprocess.run([npm, "ci", "--include=dev"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
