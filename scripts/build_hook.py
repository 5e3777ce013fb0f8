"""Builds the frontend into a wheel, so that an installed copy needs no Node."""

import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # Hatchling loads this file by its path, so it cannot import its neighbour.
        runpy.run_path(f"{self.root}/scripts/install.py")["check_node"]()
        npm = shutil.which("npm") or "npm"
        frontend = Path(self.root) / "frontend"
        if not (frontend / "node_modules").exists():
            subprocess.run([npm, "ci", "--include=dev"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
