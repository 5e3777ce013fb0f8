"""The parts of `scripts/test`. Each takes the arguments that follow its name."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import services
from install import FRONTEND, ROOT

# The path of a move, from the rules to the leaderboards.
QUICK_TESTS = [f"tests/games/{name}" for name in ("engine", "play", "stats", "contests")]
SLOW_FRONTEND_TESTS = ["simulation/**", "coach/**", "goals.test.ts", "properties.test.ts"]


def lint(extra: list[str]) -> bool:
    return all(
        [
            _run("ruff", "check"),
            _run("ruff", "format", "--check"),
            _run("mypy"),
            _run("lint-imports", "--no-logo"),
            _run("irmgard", "makemigrations", "--check", "--dry-run"),
            _api_types_are_current(),
            _translations_are_complete(),
            _run("npm", "run", "--silent", "types", cwd=FRONTEND),
            _run("npm", "run", "--silent", "lint", cwd=FRONTEND),
        ]
    )


def frontend(extra: list[str]) -> bool:
    return _run("npm", "run", "--silent", "test", "--", *extra, cwd=FRONTEND)


def postgres(extra: list[str]) -> bool:
    return _pytest_with_services(*extra)


def sqlite(extra: list[str]) -> bool:
    # The other tests could do nothing here that they did not do on Postgres.
    return _run("pytest", "-q", "-m", "database", *extra)


def processes(extra: list[str]) -> bool:
    chosen = _within(extra, "tests/shipping", "tests/faults")
    return _pytest_with_services(*chosen, CHROMIUM=str(services.require("chromium")))


def wheel(extra: list[str]) -> bool:
    return _run("pytest", "-q", *_within(extra, "tests/shipping/wheel"))


def browser(extra: list[str]) -> bool:
    chromium = str(services.require("chromium"))
    return _pytest_with_services(*_within(extra, "tests/e2e"), CHROMIUM=chromium)


def journeys(extra: list[str]) -> bool:
    needed = ("chromedriver", "firefox", "geckodriver", "WebKitWebDriver", "Xvfb")
    folders = [str(services.require(program).parent) for program in needed]
    path = os.pathsep.join([os.environ["PATH"], *folders])
    # SE_OFFLINE forbids Selenium to download a browser or a driver.
    return _pytest_with_services(*_within(extra, "tests/browsers"), PATH=path, SE_OFFLINE="true")


def quick_python(extra: list[str]) -> bool:
    return all([_run("ruff", "check"), _run("pytest", "-q", *QUICK_TESTS, *extra)])


def quick_frontend(extra: list[str]) -> bool:
    slow = [f"--exclude=**/{name}" for name in SLOW_FRONTEND_TESTS]
    return all(
        [
            _run("npm", "run", "--silent", "types", cwd=FRONTEND),
            _run("npx", "biome", "ci", "--error-on-warnings", cwd=FRONTEND),
            frontend([*slow, *extra]),
        ]
    )


QUICK_PARTS: dict[str, Callable[[list[str]], bool]] = {
    part.__name__: part for part in (quick_python, quick_frontend)
}
# The longest start first, so that the lanes end together.
PARTS: dict[str, Callable[[list[str]], bool]] = {
    part.__name__: part
    for part in (browser, postgres, journeys, processes, sqlite, frontend, lint, wheel)
}


def _run(*command: str, cwd: Path = ROOT, **environment: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.call(command, cwd=cwd, env=os.environ | environment) == 0


def _api_types_are_current() -> bool:
    schema = f"{os.environ['IRMGARD_DATA_DIR']}/schema.json"
    describe = ["spectacular", "--validate", "--fail-on-warn", "--format=openapi-json"]
    compare = ["openapi-typescript", schema, "--output=src/sync/schema.d.ts", "--check"]
    return _run("irmgard", *describe, f"--file={schema}") and _run("npx", *compare, cwd=FRONTEND)


def _translations_are_complete() -> bool:
    services.require("xgettext")
    return _run("scripts/translations", "--check")


def _within(extra: list[str], *folders: str) -> list[str]:
    """The part's folders, unless the arguments name tests of their own."""
    if any(word.startswith("tests/") for word in extra):
        return extra
    return [*(folder for folder in folders if (ROOT / folder).is_dir()), *extra]


def _pytest_with_services(*arguments: str, **environment: str) -> bool:
    with services.postgres() as database, services.redis() as redis:
        environment |= {"DATABASE_URL": database, "REDIS_URL": redis}
        return _run("pytest", "-q", *arguments, cwd=ROOT, **environment)
