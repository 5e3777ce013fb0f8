import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files import File
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage

from irmgard_site.operations.locks import FileLock, holding

UNUSED = ["redoc*", ".*"]


class StaticStorage(CompressedManifestStaticFilesStorage):
    def file_hash(self, name: str | None, content: "File[bytes] | None" = None) -> str | None:
        # Vite has hashed its own files, and its chunks import one another by those names.
        if name and name.startswith("app/"):
            return None
        return super().file_hash(name or "", content)


def collect_if_stale() -> None:
    """Collecting compresses every file, which would be most of the time that a start takes."""
    sources = sorted(
        (name, storage.size(name), storage.get_modified_time(name).timestamp())
        for finder in finders.get_finders()
        for name, storage in finder.list(UNUSED)
    )
    digest = hashlib.sha256(repr(sources).encode()).hexdigest()
    stamp = Path(settings.STATIC_ROOT, ".collected")
    with holding(FileLock(settings.DATA_DIR / "static.lock")):
        if not stamp.exists() or stamp.read_text() != digest:
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
            stamp.write_text(digest)
