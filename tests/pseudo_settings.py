"""The site's real settings with the pseudo-language added, for a server that a test starts."""

from irmgard_site.settings import *  # noqa: F403
from irmgard_site.settings import DATA_DIR, LANGUAGES
from tests import pseudo_language

LANGUAGES = [*LANGUAGES, (pseudo_language.CODE, "Pseudo")]
LOCALE_PATHS = [DATA_DIR / "pseudo-locale"]
if not LOCALE_PATHS[0].exists():
    pseudo_language.write_catalogue(LOCALE_PATHS[0])
