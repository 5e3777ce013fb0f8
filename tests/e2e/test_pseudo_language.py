"""Walks the site on a 360 px phone, in a made-up language that is longer, and in the real ones."""

import re

import pytest
from playwright.sync_api import expect

from tests import pseudo_language
from tests.e2e.contests import Race
from tests.e2e.learning import GUIDE, play_a_wrong_move, try_moves
from tests.e2e.lines import SEED, before_the_finish, resume_after
from tests.e2e.reports import BLUNDERS, open_report
from tests.e2e.site import Site
from tests.e2e.tables import PHONE
from tests.e2e.wording import disguise_the_apps_messages, overflowing_text, untranslated_text

PAGES = ["/daily", "/races", "/rules", "/games", "/archive", "/privacy", "/accounts/", "/nowhere"]
PAGES += ["/study", "/learn", "/journey", "/journey/7", "/puzzles", "/puzzles/rush"]
PAGES += ["/puzzles/mistakes", "/puzzles/daily", *(f"/lessons/{number}" for number in range(1, 6))]
PAGES += ["/months", "/ratings", "/circles"]
PAGES_FOR_STRANGERS = ["/", "/daily", "/accounts/login/", "/accounts/signup/"]


@pytest.fixture(scope="module")
def site():
    environment = {"PYTHONPATH": str(pseudo_language.ROOT)}
    site = Site("--no-worker", DJANGO_SETTINGS_MODULE="tests.pseudo_settings", **environment)
    yield site.start()
    site.stop()


class Walk:
    """Notes what is wrong with each screen that it is shown."""

    def __init__(self, table, language, *names):
        self.page, self.language, self.names, self.faults = table.page, language, names, {}
        # Only then, since rewriting an answer turns the browser's cache off.
        if language == pseudo_language.CODE:
            disguise_the_apps_messages(self.page.context)
        self.page.evaluate(f"document.cookie = 'django_language={language}; path=/'")

    def look(self, screen, shown):
        expect(self.page.locator(shown).first).to_be_attached()
        expect(self.page.locator("html")).to_have_attribute("lang", self.language)
        self.page.evaluate("document.fonts.ready.then(() => {})")
        faults = [f"overflows: {text}" for text in overflowing_text(self.page)]
        if self.language == pseudo_language.CODE:
            faults += [f"English: {text}" for text in untranslated_text(self.page, *self.names)]
        for fault in faults:
            self.faults.setdefault(fault, screen)

    def visit(self, path, shown="h1"):
        self.page.goto(path, wait_until="networkidle")
        self.look(path, shown)

    def press(self, key, shown):
        self.page.keyboard.press(key)
        self.look(f"the {key} key", shown)

    def dialog(self, *controls, key=None):
        for control in controls:
            self.page.locator(control).first.press("Enter")
        if key:
            self.page.keyboard.press(key)
        self.look(f"the dialog of {key or controls}", "dialog[open]:not(:has(.menu))")
        self.page.keyboard.press("Escape")
        self.page.wait_for_function("() => !history.state.dialog")


@pytest.fixture(params=[pseudo_language.CODE, "de", "fr"])
def language(request):
    return request.param


@pytest.fixture
def table(device):
    return device(PHONE, settings={"welcomed": False, "confirmDeal": True})


def test_the_table_and_its_dialogs(table, language):
    name = table.sign_up()
    walk = Walk(table, language, name)
    walk.visit("/play/irmgard/1", ".notice")
    walk.press("r", ".passing")
    walk.press("h", "[data-mark=hinted]")
    for key in "n?wd":
        walk.dialog(key=key)
    walk.dialog(".deal-name")
    walk.dialog(".controls > :nth-last-child(2)")
    table.page.locator(".controls > :last-child").press("Enter")
    walk.look("the menu", ".menu")
    walk.dialog(".menu button")
    walk.press("p", ".paused")

    resume_after(table, before_the_finish())
    game = table.page.evaluate("history.state.key")
    walk.visit(f"/review/{game}")
    table.open(f"/games/{game}")
    walk.press("f", "dialog .rank b")
    walk.visit(f"/deals/irmgard/{SEED}", ".rows")
    walk.visit(f"/replays/{game}", ".transport")
    walk.visit(f"/review/{game}", ".transport")
    for path in ["/stats", f"/players/{name}", "/records"]:
        walk.visit(path)
    assert walk.faults == {}


def test_the_coach_and_the_study_board(table, site, language):
    page = resume_after(table, BLUNDERS[:-2]).page
    walk = Walk(table, language)
    # The app passes the pseudo-language off as English, so the API is asked for it here.
    page.route(
        re.compile("/report$|/me/accuracy"),
        lambda route: route.continue_(
            headers=route.request.headers | {"accept-language": language}
        ),
    )
    table.reload().page.locator(".controls > :last-child").click()
    page.locator(".menu button").nth(2).click()
    walk.look("the coach's consent", "dialog .primary:enabled")
    page.locator("dialog .primary").click()
    walk.look("the coach's bar", ".coach [aria-busy=false]")
    walk.press("d", "dialog[open]")

    open_report(site, table, [*BLUNDERS, "deal"])
    walk.look("the report", ".choices")
    page.locator(".choices button").first.click()
    walk.look("a choice", ".findings .primary")
    page.locator(".findings .actions button").nth(1).click()
    walk.look("the better line", ".steps")
    for tab in (1, 2, 3):
        page.locator(".panel-tabs button").nth(tab).click()
        walk.look(f"tab {tab}", ".findings")
    walk.visit("/stats")
    assert walk.faults == {}


def test_the_guide_and_a_puzzle(table, language):
    walk = Walk(table.open(), language)
    walk.visit("/learn/guide", ".guide")
    for move in GUIDE:
        try_moves(table, [move], by="keys")
        walk.look(f"the guide after {move}", ".guide")
    walk.visit("/puzzles/next", ".feedback")
    play_a_wrong_move(table)
    walk.look("a wrong move", ".feedback small")
    table.page.locator(".exercise .actions button").first.click()
    walk.look("the solution", ".exercise .gold")
    walk.visit("/puzzles", ".figures")
    assert walk.faults == {}


def test_contests_and_the_other_pages(table, device, site, language, todays_line):
    walk = Walk(table, language, table.sign_up())
    for path in PAGES:
        walk.visit(path)
    walk.visit(f"/games/{table.post('daily/play')['id']}", ".card")
    walk.dialog(".deal-name")

    race = Race(site, table, device())
    walk.visit(race.path, ".starting")
    race.start().play(table, race.bank)
    walk.visit(race.path, "[role=timer]")
    race.open_table(table)
    walk.look("a race's table", ".rivals li")
    race.close()
    table.reload()
    walk.look("the end of a race", ".table-message")
    walk.visit(race.path, ".replay")
    assert walk.faults == {}


def test_opponents_and_standings(table, language, todays_line):
    walk = Walk(table, language, table.sign_up(), "Millers")
    table.post(f"games/{table.post('daily/play')['id']}/moves", seq=0, moves=todays_line[:1])
    walk.visit("/daily", ".daily-summary")
    walk.visit("/circles")
    table.page.locator("[name=name]").fill("Millers")
    table.page.keyboard.press("Enter")
    walk.look("a circle", "#invitation")
    table.page.locator("[href$=leave]").click()
    walk.look("leaving a circle", "[name=action]")

    walk.visit(f"/races/{table.post('challenges')['id']}", ".starting")
    route = f"races/{table.post('races/now')['id']}"
    table.page.goto(f"/{route}")
    walk.look("the table of Race now", ".rivals li")
    table.post(f"{route}/leave")
    walk.visit(f"/{route}", ".rows a")
    table.page.locator(".rows a").first.click()
    walk.look("side by side", ".compared .card")
    walk.visit("/races", ".links")
    assert walk.faults == {}


def test_a_strangers_pages(table, language):
    walk = Walk(table.open(), language)
    for path in PAGES_FOR_STRANGERS:
        walk.visit(path)
    assert walk.faults == {}
