"""Builds the wheel, installs it as the Dockerfile does, and plays on it away from the checkout."""

import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.e2e.site import Site
from tests.shipping.visitors import Visitor, eventually
from tests.vectors import winning_line

ROOT = Path(__file__).parents[3]


def run(*arguments, cwd=None):
    subprocess.run([sys.executable, "-m", *arguments], cwd=cwd, check=True)


def build_wheel(folder):
    # From the source archive, since building in place would pull the frontend from other tests.
    run("hatchling", "build", "--target=sdist", f"--directory={folder}", cwd=ROOT)
    subprocess.run(["tar", "-xf", next(folder.glob("*.tar.gz"))], cwd=folder, check=True)
    [source] = (path for path in folder.iterdir() if path.is_dir())
    (source / "frontend/node_modules").symlink_to(ROOT / "frontend/node_modules")
    run("hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=source)
    return next(folder.glob("*.whl"))


def install(wheel, environment):
    venv.create(environment, symlinks=True)
    pip = ["pip", f"--python={environment}", "--disable-pip-version-check", "--quiet"]
    run(*pip, "install", "--no-compile", "--require-hashes", "-r", ROOT / "requirements/site.txt")
    run(*pip, "install", "--no-compile", "--no-index", wheel)
    return environment / "bin"


@pytest.fixture(scope="module")
def site():
    with TemporaryDirectory() as folder:
        home = Path(folder)
        programs = install(build_wheel(home / "build"), home / "venv")
        shutil.rmtree(home / "build")
        site = Site()
        site.program = programs / "irmgard"
        # No Node, and no setting of ours.
        site.environment = {"HOME": str(home), "PATH": str(programs)}
        site.log = home / "log"
        with site.log.open("w") as log:
            site.launch(cwd=home, stderr=log)
        try:
            yield site.wait_until_ready()
        finally:
            print(site.log.read_text())
            assert site.stop() == 0


@pytest.mark.parametrize(
    "path", ["/", "/sw.js", "/archive", "/accounts/signup/", "/admin/login/", "/api/v1/docs"]
)
def test_a_page_and_the_files_that_it_names_are_served(site, path):
    http = Visitor(site).http
    files = set(re.findall(r"/static/[\w./-]+\.\w+", http.get(path).raise_for_status().text))
    assert files
    assert [file for file in files if http.get(file).status_code != 200] == []


def test_the_translations_are_compiled_into_it(site):
    answer = Visitor(site).http.get("/api/v1/nothing", headers={"Accept-Language": "de"})
    assert answer.json()["detail"] == "Unter dieser Adresse gibt es nichts."


def test_scripts_come_compressed_to_be_kept_for_good(site):
    http = Visitor(site).http
    script = re.search(r"/static/app/assets/main-[\w.-]+\.js", http.get("/").text)[0]
    headers = http.get(script).headers
    assert headers["Content-Encoding"] in ("gzip", "br")
    assert "immutable" in headers["Cache-Control"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_notices_of_what_is_bundled_are_shipped_and_linked(site):
    http = Visitor(site).http
    notices = http.get(re.search(r"/static/app/notices\.txt", http.get("/").text)[0]).text
    for needed in ["SIL OPEN FONT LICENSE", "Fraunces Project Authors", "CC0", "Jason Miller"]:
        assert needed in notices
    for library in re.findall(r"workbox:([a-z-]+):", http.get("/sw.js").text):
        assert f"\nworkbox-{library} " in notices
    assert list(site.program.parents[1].glob("lib/*/*/irmgard-*.dist-info/licenses/NOTICE.md"))


def test_the_worker_solves_a_game_and_keeps_its_compiled_solver(site):
    ada, (seed, line) = Visitor(site), winning_line()
    game = ada.play(ada.post("games", seed=seed), line[:-10])
    with ada.socket(game):
        ada.post(analysis := f"games/{game['id']}/analysis")
    assert eventually(lambda: ada.get(analysis)["verdict"], patience=900) == "winnable"
    assert ada.play(game, ada.get(analysis)["win"][game["seq"] :])["status"] == "won"
    assert "Compiling the solver" in site.log.read_text()
    assert list(Path(site.environment["HOME"]).rglob("*.nbi"))
