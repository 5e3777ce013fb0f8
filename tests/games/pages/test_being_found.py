import gzip
import json
import re
from datetime import timedelta
from html import unescape
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.test import RequestFactory
from PIL import Image

from games.daily.schedule import ensure_daily, today
from games.pages import crawlers, structured_data
from tests.people import words_of

ORIGIN = "http://testserver"

pytestmark = pytest.mark.django_db


def tag(page, start):
    found = re.search(rf'{start} (?:content|href)="([^"]*)"', page.text)
    return found and unescape(found[1])


def json_ld(html):
    scripts = re.findall(r'<script type="application/ld\+json">(.*?)</script>', html)
    return [json.loads(script) for script in scripts]


def sitemap(client):
    """Each address, with its alternates by language."""
    return {
        url.findtext("{*}loc"): {
            each.get("hreflang"): each.get("href") for each in url.findall("{*}link")
        }
        for url in ElementTree.fromstring(client.get("/sitemap.xml").content)
    }


@pytest.fixture
def yesterday(ada, daily, clock):
    """A closed daily, on which ada is first."""
    ada.play(ada.start_daily(), daily[1][:20])
    clock.shift(timedelta(days=1))
    return f"/daily/{today() - timedelta(days=1)}"


def test_each_page_of_the_sitemap_describes_itself_and_agrees_with_it(client, yesterday):
    listed, titles, descriptions = sitemap(client), set(), set()
    wanted = ["/", "/de/", "/games", "/de/rules/gypsy", "/daily", "/archive", f"/de{yesterday}"]
    assert {ORIGIN + path for path in wanted} <= set(listed)
    for address, alternates in listed.items():
        page = client.get(f"{address}?utm_source=chat")
        assert page.status_code == 200
        assert "noindex" not in page.text
        assert "<h1" in page.text
        assert tag(page, 'rel="canonical"') == address == alternates[page["Content-Language"]]
        assert dict(re.findall(r'hreflang="([^"]+)" href="([^"]+)"', page.text)) == alternates
        assert all(listed[other] == alternates for other in alternates.values())
        assert alternates["x-default"] == alternates["en"]
        image = urlsplit(tag(page, 'property="og:image"')).path.removeprefix("/static/")
        assert image.endswith(f"-{page['Content-Language']}.png")
        with Image.open(finders.find(image)) as opened:
            assert opened.size == (1200, 630)
        titles.add(re.search("<title>(.*)</title>", page.text)[1])
        descriptions.add(tag(page, 'name="description"'))
    assert len(titles) == len(descriptions) == len(listed)


@pytest.mark.parametrize(
    ("path", "canonical"),
    [("/rules/irmgard", "/rules"), ("/de/daily/today", "/de/daily"), ("/archive/1", "/archive")],
)
def test_a_second_address_names_the_first(client, path, canonical):
    assert tag(client.get(path), 'rel="canonical"') == ORIGIN + canonical


def test_private_and_endless_pages_are_not_listed(ada):
    endless = ["/play/gypsy/617", "/de/deals/irmgard/1", "/daily/1999-01-01", "/archive/9"]
    for path in [*endless, "/shell", "/stats", "/accounts/", "/players/ada", "/nothing"]:
        page = ada.client.get(path)
        assert tag(page, 'name="robots"') == "noindex", path
        assert "hreflang" not in page.text


def test_the_sitemap_holds_only_the_latest_past_dailies(client, monkeypatch):
    monkeypatch.setattr(crawlers, "LISTED_DAYS", 2)
    days = [today() + timedelta(days=offset) for offset in range(-3, 2)]
    for day in days:
        ensure_daily(day)
    listed = {address for address in sitemap(client) if address.startswith(f"{ORIGIN}/daily/")}
    assert listed == {f"{ORIGIN}/daily/{day}" for day in days[1:3]}


def test_robots_txt_names_the_sitemap(client):
    assert f"Sitemap: {ORIGIN}/sitemap.xml" in client.get("/robots.txt").text.splitlines()


def test_a_daily_shows_its_deal_only_once_it_has_closed(ada, client, daily, clock):
    seed, day = daily[0], f"/daily/{today()}"
    ada.play(ada.start_daily(), daily[1][:20])
    for hours in (0, 12.5):
        clock.shift(timedelta(hours=hours))
        for path in ["/daily", day, f"/de{day}", "/archive", "/sitemap.xml"]:
            assert seed not in client.get(path).text
    assert "Leading so far: ada" in words_of(client.get(day))
    clock.shift(timedelta(hours=1))
    assert "First place: ada" in words_of(client.get(day))
    assert f'href="/de/play/irmgard/{seed}"' in client.get(f"/de{day}").text


@pytest.mark.parametrize(
    ("path", "words"), [("/", "solitaire.*patience"), ("/de/", "Patience.*Solitär")]
)
def test_the_home_page_has_a_short_text_under_the_table(client, path, words):
    page = client.get(path)
    assert re.search(words, page.text.partition('id="app"')[2].partition('id="about"')[2])
    assert json_ld(page.text)[0]["url"] == ORIGIN + path
    assert len(gzip.compress(page.content)) < 2500
    assert 'id="about"' not in client.get(f"{path}play/irmgard/1").text


def test_text_in_structured_data_stays_text():
    name = "</script><!--<script>"
    script = structured_data.breadcrumbs(RequestFactory().get("/"), [(name, "/rules")])
    assert script.count("<") == 2
    assert json_ld(script)[0]["itemListElement"][1]["name"] == name


def test_the_german_manifest_is_the_same_app_in_german(client):
    english = json.loads((settings.FRONTEND_BUILD_DIR / "manifest.webmanifest").read_text())
    german = client.get(tag(client.get("/de/"), 'rel="manifest"')).json()
    assert tag(client.get("/"), 'rel="manifest"') == "/static/app/manifest.webmanifest"
    assert {key for key in english if english[key] != german[key]} == {
        "lang",
        "description",
        "icons",
        "shortcuts",
    }
    for ours, theirs in zip(english["shortcuts"], german["shortcuts"], strict=True):
        assert ours["name"] != theirs["name"]
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in german["icons"])


def test_a_shared_link_is_previewed_in_its_language(ada):
    game = ada.play(ada.start("1"), ["ce", "i*"])
    page = ada.client.get(f"/de/replays/{game['id']}")
    assert tag(page, 'property="og:description"').startswith("ada hat in 2 Zügen 1 Karte abgelegt.")
    assert tag(page, 'property="og:url"') == f"{ORIGIN}/de/replays/{game['id']}"
