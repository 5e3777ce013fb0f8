from django.core.files import File
from servestatic.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):
    def file_hash(self, name: str | None, content: "File[bytes] | None" = None) -> str | None:
        # Vite has hashed its own files, and its chunks import one another by those names.
        if name and name.startswith("app/"):
            return None
        return super().file_hash(name or "", content)
