"""/sitemap.xml and /robots.txt."""

from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps import views as sitemaps
from django.http import HttpRequest, HttpResponse

from games.addresses import local_address
from games.daily.schedule import today
from games.engine.variants import VARIANTS
from games.legal import is_published
from games.models import Daily
from games.pages.decorators import page
from games.pages.rules.views import rules_path

LISTED_DAYS = 366
"""Older dailies are reached through the archive."""

# Private pages say noindex instead, which a crawler can obey only if it may fetch them. It also
# needs the API, to see the pages as a player does.
ROBOTS = """\
User-agent: *
Disallow: /admin/
Disallow: /language/

Sitemap: {sitemap}
"""


class PublicPages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = x_default = True

    def items(self) -> list[str]:
        days = Daily.objects.filter(day__lt=today()).order_by("-day")[:LISTED_DAYS]
        return [
            *("/", "/games", *map(rules_path, VARIANTS.values()), "/daily", "/archive", "/privacy"),
            *(["/legal"] if is_published() else []),
            *(f"/daily/{day}" for day in days.values_list("day", flat=True)),
        ]

    def location(self, item: str) -> str:
        return local_address(item)


@page
def sitemap(request: HttpRequest) -> HttpResponse:
    return sitemaps.sitemap(request, {"pages": PublicPages})


@page
def robots(request: HttpRequest) -> HttpResponse:
    text = ROBOTS.format(sitemap=request.build_absolute_uri("/sitemap.xml"))
    return HttpResponse(text, content_type="text/plain")
