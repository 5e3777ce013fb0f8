import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from irmgard_site.config.environment import BadSetting


def default_data_dir() -> Path:
    """A folder inside a clone, or the user's data folder for an installed copy."""
    root = Path(__file__).resolve().parents[2]
    if (root / "manage.py").exists():
        return root / ".data"
    return platformdirs.user_data_path("irmgard")


def made_data_dir(chosen: str) -> Path:
    # Path's own expanduser raises an error for a user who does not exist.
    path = Path(os.path.expanduser(chosen) or default_data_dir()).resolve()  # noqa: PTH111
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error) from None
    return path


def secret_keys(data_dir: Path) -> list[str]:
    """The key to sign with, and then any other whose signatures still count."""
    written = os.environ.get("IRMGARD_SECRET_KEY", "")
    try:
        if not written:
            return [stored_secret_key(data_dir)]
        if not written.startswith("$"):
            return [written]
        # Version 0.1 took this for a variable's name, and failing that used the stored key.
        earlier = os.environ.get(written.lstrip("$"))
        if not earlier and (data_dir / "secret-key").exists():
            earlier = stored_secret_key(data_dir)
        return [written, earlier] if earlier else [written]
    except OSError as error:
        raise _unusable(data_dir, error) from None


def _unusable(data_dir: Path, error: OSError) -> BadSetting:
    problem = f"must be a folder that this user can write in. {data_dir}: {error.strerror}."
    return BadSetting("IRMGARD_DATA_DIR", problem)


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    if not path.exists():
        # Linking a finished file lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    if key := path.read_text().strip():
        return key
    raise BadSetting(
        "IRMGARD_SECRET_KEY", f"is not set, and {path} is empty. Restore or delete it."
    )
