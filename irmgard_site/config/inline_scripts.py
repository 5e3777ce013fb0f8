from base64 import b64encode
from hashlib import sha256
from pathlib import Path


def allow_inline(script: Path) -> str:
    """The source by which a content security policy lets a page hold this file's text."""
    return f"'sha256-{b64encode(sha256(script.read_text().encode()).digest()).decode()}'"
