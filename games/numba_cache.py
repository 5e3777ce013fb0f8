"""Where compiled code is kept."""

import hashlib
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


def folder_for(name: str, sources: list[Path]) -> Path | None:
    """Named by the sources, since Numba misses edits to a helper. None if it cannot be written."""
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("irmgard"))
    folder = root / f"{name}-{_fingerprint(sources)}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


def _fingerprint(sources: list[Path]) -> str:
    # Whatever else makes Numba compile again is hashed too, so that a full folder is a usable one.
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for source in sorted(sources):
        digest.update(f"{source} {source.stat().st_mtime_ns}".encode())
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
