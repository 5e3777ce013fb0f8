"""What `scripts/serve` checks before it installs anything."""

import json
import subprocess

import pytest

from scripts import install

NODES = ["18.20.0", "20.18.3", "20.19.0", "21.7.3", "22.0.0", "22.11.0", "22.12.0", "24.1.0"]


def is_accepted(version, folder, monkeypatch):
    for program in ("node", "npm"):
        (folder / program).write_text(f"#!/bin/sh\necho v{version}\n")
        (folder / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    try:
        install.check_node()
    except SystemExit:
        return False
    return True


def test_node_is_accepted_exactly_where_vite_runs(tmp_path, monkeypatch):
    vite, ours = (
        json.loads((install.FRONTEND / folder / "package.json").read_text())["engines"]["node"]
        for folder in ("node_modules/vite", ".")
    )
    assert ours == vite
    semver = ["node", "node_modules/semver/bin/semver.js", "--range", vite, *NODES]
    expected = subprocess.check_output(semver, cwd=install.FRONTEND, text=True).split()
    assert [node for node in NODES if is_accepted(node, tmp_path, monkeypatch)] == expected


@pytest.mark.parametrize(
    ("system", "machine", "way"), [("Windows", "AMD64", "WSL 2"), ("Darwin", "x86_64", "Docker")]
)
def test_a_platform_that_cannot_run_it_is_told_the_way(monkeypatch, tmp_path, system, machine, way):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr(install, "VENV", tmp_path)
    with pytest.raises(SystemExit, match=way):
        install.install("site.txt")
