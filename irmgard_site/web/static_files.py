from collections.abc import Awaitable, Callable
from wsgiref.headers import Headers

from django.conf import settings
from servestatic import ServeStaticASGI

NAMED_BY_CONTENT = r"/app/assets/|\.[0-9a-f]{12}\.\w+$"


def with_static_files(app: Callable[..., Awaitable[None]]) -> ServeStaticASGI:
    """In front of Django: as middleware it would cost every request two trips between threads."""
    settings.STATIC_ROOT.mkdir(exist_ok=True)
    return ServeStaticASGI(
        app,
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=NAMED_BY_CONTENT,
        mimetypes={".webmanifest": "application/manifest+json"},
        add_headers_function=_forbid_sniffing,
    )


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
