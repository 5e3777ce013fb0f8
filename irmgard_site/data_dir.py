import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def default_data_dir() -> Path:
    """A clone keeps its data to itself; an installed copy uses the user's data folder."""
    root = Path(__file__).resolve().parent.parent
    if (root / "manage.py").exists():
        return root / ".data"
    return platformdirs.user_data_path("irmgard")


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    if not path.exists():
        # Linking a finished file lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()
