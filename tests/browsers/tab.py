"""One browser tab, driven over WebDriver with real pointer and key input."""

import json
import re
import time
from contextlib import suppress
from uuid import uuid4

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from games.engine.notation import Bank, DealRow, parse_move
from tests.e2e.tables import CARDS, Table
from tests.players import PASSWORD

BLANK_PAGE = "/blank"
"""A page of the site that runs none of its scripts."""
PATIENCE = 30
"""Seconds. Only a failing test waits this long."""

NAMED = """(selector, name) => [...document.querySelectorAll(selector)].find((element) => {
    const names = [element.ariaLabel, element.innerText, element.labels?.[0]?.innerText];
    const dialog = document.querySelector('dialog[open]');
    return element.checkVisibility() && !element.disabled && (dialog?.contains(element) ?? true)
        && names.some((text) => text?.replace(/\\s+/g, ' ').replace(/:$/, '').trim() === name) })"""
TEXT = """(selector) => [...document.querySelectorAll(selector)]
    .map((element) => element.innerText).join(' ').replace(/\\s+/g, ' ')"""
AT_REST = """() => document.querySelectorAll('.card').length === 104
    && !document.querySelector('[data-state=turning]')
    && !document.getAnimations().some((it) => it.effect.target?.matches('.card'))"""
WATCH_FOR_LEAVING = """() => {
    const note = (event) => { window.leavingBy = event };
    addEventListener('submit', note);
    addEventListener('click', (event) => event.target.closest('a[href]') && note(event));
    addEventListener('pagehide', () => note(undefined)) }"""
HAS_ARRIVED = """() => document.readyState === 'complete'
    && (window.leavingBy?.defaultPrevented ?? true)"""
POST = """(route, body) => fetch(`/api/v1/${route}`, { method: 'POST', body, headers: {
    'Content-Type': 'application/json', 'X-CSRFToken': /csrftoken=(\\w+)/.exec(document.cookie)[1],
}}).then((response) => response.json())"""
BOX = "(selector, n) => document.querySelectorAll(selector)[n].getBoundingClientRect().toJSON()"


class Tab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def run(self, function, *arguments):
        """Calls a JavaScript function in the page, and awaits what it returns."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def until(self, condition, wanted="a condition"):
        """Retries through the errors that a page raises while it is loading or being redrawn."""
        deadline, error = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if answer := condition():
                    return answer
            except WebDriverException as raised:
                error = raised
            time.sleep(0.05)
        raise AssertionError(f"Waited for {wanted} at {self.path}: {self.text()}") from error

    def uncaught_errors(self):
        with suppress(WebDriverException):
            return self.run("() => sessionStorage.uncaughtErrors")
        # The browser's own error page has no storage.
        return self.visit(BLANK_PAGE).run("() => sessionStorage.uncaughtErrors")

    # Pages

    @property
    def path(self):
        return self.driver.current_url.removeprefix(self.site.url)

    def visit(self, path):
        self.driver.get(self.site.url + path)
        return self

    def reload(self):
        # Firefox's WebDriver command is a forced reload, which passes the service worker by.
        self.run("() => { window.isReplaced = false; setTimeout(() => location.reload()) }")
        self.until(lambda: self.run("() => window.isReplaced ?? true"), "the reload")
        return self

    def works_offline(self):
        self.until(lambda: self.run("() => !!navigator.serviceWorker.controller"), "the worker")
        return self

    def back(self):
        self.driver.back()
        return self

    def forward(self):
        self.driver.forward()
        return self

    def text(self, selector="body"):
        # Firefox gives nothing for a script that a navigation cuts short.
        return self.run(TEXT, selector) or ""

    def expect(self, pattern, within="body"):
        """Waits for visible text that matches a regular expression."""
        self.until(lambda: re.search(pattern, self.text(within)), f"“{pattern}” in {within}")
        return self

    def count(self, selector):
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def find(self, name, selector="a, button, input, textarea"):
        return self.until(lambda: self.run(NAMED, selector, name), f"“{name}”")

    def press(self, name):
        """Clicks the button, link or option that has this name, and waits for any new page."""

        def click():
            control = self.find(name, "a, button, input")
            self.run(WATCH_FOR_LEAVING)
            control.click()
            return True

        self.until(click, f"“{name}”")
        # WebKit's driver may return first, and the next step would then act on the old page.
        self.until(lambda: self.run(HAS_ARRIVED), f"the page after “{name}”")
        return self

    def fill(self, label, text):
        self.find(label, "input").send_keys(text)
        return self

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        return self

    def api(self, route):
        return self.run("(route) => fetch(`/api/v1/${route}`).then((it) => it.json())", route)

    def post(self, route, **body):
        answer = self.run(POST, route, json.dumps(body))
        assert "code" not in answer, answer
        return answer

    def logs(self, variant="irmgard"):
        """The server's log of each of this player's games, the earliest first."""
        games = self.api(f"me/games?variant={variant}")["results"]
        return [self.api(f"games/{game['id']}/moves")["moves"] for game in reversed(games)]

    # Accounts

    def sign_up(self):
        """Fills in the sign-up form, which must be open, and returns the new name."""
        name = f"p{uuid4().hex[:8]}"
        self.fill("Name", name).fill("Password", PASSWORD).fill("Password again", PASSWORD)
        self.press("Sign up").expect(name, "#account")
        return name

    def sign_in(self, name):
        self.fill("Name", name).fill("Password", PASSWORD + Keys.ENTER)
        return self.expect(name, "#account")

    # The table

    def open(self, path="/"):
        return self.visit(path).ready()

    def ready(self):
        self.until(lambda: self.run(AT_REST), "the cards")
        return self

    def saved(self):
        self.until(lambda: self.count(".sync[data-state=saved]"), "the game to be saved")
        return self

    def expect_moves(self, count):
        return self.expect(f"^{count} move", "#moves")

    def piles(self):
        piles = {}
        for card in sorted(self.run(CARDS), key=lambda card: card["level"]):
            piles.setdefault(card["pile"], []).append(card)
        return piles

    # These read nothing but piles().
    faces, shows = Table.faces, Table.shows

    def play(self, moves, *, by="drag"):
        """By "drag" or by "keys"."""
        made = int(re.sub(r"\D", "", self.ready().text("#moves")))
        for count, move in enumerate(map(parse_move, moves), made + 1):
            getattr(self, f"_by_{by}")(move)
            self.expect_moves(count).ready()
        return self

    def point(self, column, count=1):
        """The middle of what shows of a card, or of a space."""
        if not (cards := self.piles().get(f"c{column}")):
            box = self.run(BOX, ".pile.column", column)
            return box["x"] + box["width"] / 2, box["y"] + box["width"] / 2
        card, above = cards[-count], cards[-count + 1]["top"] if count > 1 else None
        return card["x"] + card["width"] / 2, (card["top"] + (above or card["bottom"])) / 2

    def centre(self, pile):
        box = self.run(BOX, f".pile.{pile}", 0)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, *stops):
        """With no stops, this is a click."""
        actions = ActionChains(self.driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(*map(round, start)).pointer_down()
        for stop in stops:
            actions.pointer_action.move_to_location(*map(round, stop))
        actions.pointer_action.pointer_up()
        actions.perform()
        return self

    def _by_drag(self, move):
        if isinstance(move, DealRow):
            # Any sooner after the last deal, and it would be half of a double click.
            time.sleep(0.5)
            return self.drag(self.centre("stock"))
        start = self.point(move.source, getattr(move, "count", 1))
        end = self.centre("bank") if isinstance(move, Bank) else self.point(move.target)
        return self.drag(start, [(a + b) / 2 for a, b in zip(start, end, strict=True)], end)

    def _by_keys(self, move):
        if isinstance(move, DealRow):
            return self.keys("d")
        source = str((move.source + 1) % 10)
        if isinstance(move, Bank):
            return self.keys(source, "b")
        spare = self.keys(source).count("[data-mark=held]") - move.count
        resize = Keys.DOWN * spare + Keys.UP * -spare
        return self.keys(resize, str((move.target + 1) % 10))
