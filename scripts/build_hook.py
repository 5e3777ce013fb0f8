"""Builds the frontend into a wheel, so that an installed copy needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        npm = shutil.which("npm")
        if not npm:
            raise RuntimeError("Building Irmgard needs Node 20.19 or later, with npm.")
        frontend = Path(self.root) / "frontend"
        if not (frontend / "node_modules").exists():
            subprocess.run([npm, "ci", "--include=dev"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
