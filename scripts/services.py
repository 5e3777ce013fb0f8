"""Throw-away Postgres and Redis servers, and the programs that the tests need."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from signal import SIGINT, Signals
from urllib.parse import urlsplit

PACKAGES = {
    "initdb": "postgresql",
    "redis-server": "redis-server",
    "pgbouncer": "pgbouncer",
    "nginx": "nginx",
    "chromium": "chromium-headless-shell",
    "chromedriver": "chromium-driver",
    "firefox": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "xgettext": "gettext",
}
# Debian has no package of these, so they are installed from conda-forge into the clone.
CONDA_PACKAGES = {"geckodriver": "geckodriver>=0.36"}
TOOLS = Path(__file__).resolve().parent.parent / ".tools"
# The shell opens a page in far less time than a whole browser.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
IS_ROOT = os.geteuid() == 0


def find(program: str) -> Path | None:
    if program == "chromium" and (chosen := os.environ.get("CHROMIUM")):
        return Path(chosen)
    # Debian keeps Postgres's programs, and nginx, off the PATH.
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    search = os.pathsep.join(
        [*debian, os.environ["PATH"], "/usr/sbin", str(TOOLS / program / "bin")]
    )
    for name in BROWSERS if program == "chromium" else [program]:
        if path := shutil.which(name, path=search):
            return Path(path)
    return None


def require(program: str) -> Path:
    """The program's path, after installing it if it is missing and we may."""
    if program in CONDA_PACKAGES:
        return _require_from_conda_forge(program)
    package = PACKAGES[program]
    _install_missing([program])
    return find(program) or sys.exit(
        f"The tests need {program}. Install it (on Debian: sudo apt-get install {package})."
    )


def require_all() -> None:
    _install_missing(PACKAGES)
    for program in [*PACKAGES, *CONDA_PACKAGES]:
        require(program)


def _install_missing(programs: Iterable[str]) -> None:
    packages = [PACKAGES[program] for program in programs if not find(program)]
    if packages and (apt := _apt()):
        print(f"Installing {', '.join(packages)} with apt…", flush=True)
        for action in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run([*apt, "-qq", *action], stdout=subprocess.DEVNULL, check=False)


def _require_from_conda_forge(program: str) -> Path:
    if not find(program) and shutil.which("micromamba"):
        print(f"Installing {program} with micromamba…", flush=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(TOOLS / program)]
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, *channel, CONDA_PACKAGES[program]], check=False)
    return find(program) or sys.exit(
        f"The tests need {program}. Put it on the PATH, or install micromamba, which can fetch it."
    )


def _apt() -> list[str] | None:
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if not shutil.which("apt-get"):
        return None
    if IS_ROOT:
        return command
    may_sudo = shutil.which("sudo") and not subprocess.call(["sudo", "-n", "true"])
    return ["sudo", "-n", *command] if may_sudo else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Service:
    """A server process, which can be stopped and started again at the same address."""

    def __init__(
        self,
        url: str,
        command: list[str],
        *,
        ready: list[str],
        folder: str,
        user: str | None = None,
    ) -> None:
        self.url, self.command, self.ready = url, command, ready
        self.folder, self.user = folder, user
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        log = Path(self.folder, "log")
        with log.open("w") as output:
            self.process = subprocess.Popen(
                self.command, user=self.user, cwd=self.folder, stdout=output, stderr=output
            )
        deadline = time.monotonic() + 60
        while subprocess.run(self.ready, capture_output=True, check=False).returncode:
            if self.process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{self.command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.1)

    def stop(self, how: Signals = SIGINT) -> None:
        """To both servers, SIGINT means: stop now, without waiting for clients."""
        if self.process:
            self.process.send_signal(how)
            self.process.wait()
            self.process = None

    @contextmanager
    def running(self) -> Iterator["Service"]:
        try:
            self.start()
            yield self
        finally:
            self.stop()


@contextmanager
def postgres(*, durable: bool = False) -> Iterator[str]:
    """Yields a DATABASE_URL."""
    with postgres_service(durable=durable) as service:
        yield service.url


@contextmanager
def redis() -> Iterator[str]:
    """Yields a REDIS_URL."""
    with redis_service() as service:
        yield service.url


@contextmanager
def postgres_service(*, durable: bool = False) -> Iterator[Service]:
    programs, port = require("initdb").resolve().parent, free_port()
    # Postgres refuses to run as root.
    user = "nobody" if IS_ROOT else None
    with tempfile.TemporaryDirectory(prefix="irmgard-postgres-") as folder:
        if user:
            shutil.chown(folder, user)
        data = f"{folder}/data"
        setup = [
            "--username=irmgard",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        initdb = [str(programs / "initdb"), *setup, data]
        subprocess.run(initdb, user=user, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        server = [str(programs / "postgres"), "-D", data, "-k", "", "-h", "127.0.0.1"]
        server += ["-p", str(port), "-c", f"fsync={durable}"]
        ready = [str(programs / "pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
        url = f"postgres://irmgard@127.0.0.1:{port}/postgres"
        with Service(url, server, ready=ready, folder=folder, user=user).running() as service:
            yield service


@contextmanager
def redis_service() -> Iterator[Service]:
    program, port = require("redis-server"), str(free_port())
    with tempfile.TemporaryDirectory(prefix="irmgard-redis-") as folder:
        server = [str(program), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        ready = [str(program.with_name("redis-cli")), "-p", port, "ping"]
        url = f"redis://127.0.0.1:{port}"
        with Service(url, server, ready=ready, folder=folder).running() as service:
            yield service


@contextmanager
def pgbouncer_service(postgres_url: str) -> Iterator[Service]:
    """In transaction mode, with few enough connections that its clients must share them."""
    program, port, user = require("pgbouncer"), free_port(), "nobody" if IS_ROOT else None
    with tempfile.TemporaryDirectory(prefix="irmgard-pgbouncer-") as folder:
        if user:
            shutil.chown(folder, user)
        Path(folder, "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={urlsplit(postgres_url).port} "
            f"user=irmgard\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "default_pool_size = 6\nserver_round_robin = 1\nserver_login_retry = 1\n"
        )
        is_ready = require("initdb").resolve().with_name("pg_isready")
        ready = [str(is_ready), "-q", "-h", "127.0.0.1", "-p", str(port), "-d", "postgres"]
        url, server = (
            f"postgres://irmgard@127.0.0.1:{port}/postgres",
            [str(program), "pgbouncer.ini"],
        )
        with Service(url, server, ready=ready, folder=folder, user=user).running() as service:
            yield service
