import re
from uuid import uuid4

from playwright.sync_api import expect

from games.engine.cards import RANKS, SUITS, UNKNOWN
from games.engine.notation import Bank, DealRow, parse_move
from tests.players import PASSWORD

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

CARDS = """() => [...document.querySelectorAll('.card')].map((card) => ({
    pile: card.dataset.pile, card: card.dataset.card, level: Number(card.style.zIndex) % 200,
    ...card.getBoundingClientRect().toJSON() }))"""
# After a gesture the app draws only the cards, and the rest a frame later. This waits for that.
GESTURE_WATCH = """addEventListener('pointerup', ({ clientX, clientY }) => {
    const pressed = document.elementFromPoint(clientX, clientY);
    if (!pressed?.matches('.column, .bank')) window.stockPressedAt = performance.now();
    window.gestureShown = new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(() => setTimeout(resolve)));
        setTimeout(resolve, 200) }) }, true)"""
PROGRESS = """() => [Number(document.getElementById('moves').textContent.replace(/\\D/g, '')),
    document.querySelector('[data-state=turning]') !== null]"""
UNTIL_SINGLE_TAP = "() => Math.max(0, (window.stockPressedAt ?? -500) + 460 - performance.now())"


def eventually(table, condition, seconds=30):
    for _ in range(10 * seconds):
        if condition():
            return
        table.page.wait_for_timeout(100)
    raise AssertionError("It never came true.")


class Table:
    """A page, driven only as a player could: by pointer, by key, and by reading the screen."""

    def __init__(self, page):
        self.page = page

    def open(self, path="/"):
        self.page.goto(path)
        return self.ready()

    def ready(self):
        expect(self.page.locator(".card")).to_have_count(104)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def other_tab(self):
        return Table(self.page.context.new_page())

    def read(self, function, argument=None):
        script = f"async (it) => {{ await window.gestureShown; return ({function})(it) }}"
        return self.page.evaluate(script, argument)

    def piles(self):
        piles = {}
        for card in sorted(self.read(CARDS), key=lambda card: card["level"]):
            piles.setdefault(card["pile"], []).append(card)
        return piles

    def faces(self):
        return {pile: [card["card"] for card in cards] for pile, cards in self.piles().items()}

    def shows(self, position):
        piles = {"stock": [UNKNOWN] * len(position.stock)}
        for index, (down, up) in enumerate(position.columns):
            piles[f"c{index}"] = [*[UNKNOWN] * len(down), *up]
        for index, height in enumerate(position.foundations):
            piles[f"f{index}"] = [rank + SUITS[index // 2] for rank in RANKS[:height]]
        return self.faces() == {pile: cards for pile, cards in piles.items() if cards}

    def point(self, column, count=1):
        """The middle of what shows of a card, or of a space."""
        cards = self.piles().get(f"c{column}")
        if not cards:
            box = self.page.locator(".pile.column").nth(column).bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["width"] / 2
        card = cards[-count]
        bottom = cards[-count + 1]["top"] if count > 1 else card["bottom"]
        return card["left"] + card["width"] / 2, (card["top"] + bottom) / 2

    def centre(self, pile):
        box = self.page.locator(f".pile.{pile}").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def play(self, moves, *, by="drag"):
        made = self.moves
        for move in map(parse_move, moves):
            getattr(self, f"_by_{by}")(move)
            before, (made, is_turning) = made, self.read(PROGRESS)
            assert made > before, (move, self.spoken)
            if is_turning:
                expect(self.page.locator("[data-state=turning]")).to_have_count(0)
        return self

    def _by_drag(self, move):
        if isinstance(move, DealRow):
            self._deal_with(self.page.mouse.click)
        elif isinstance(move, Bank):
            self.drag(self.point(move.source), self.centre("bank"))
        else:
            self.drag(self.point(move.source, move.count), self.point(move.target))

    def _by_taps(self, move):
        tap = self.page.touchscreen.tap
        if isinstance(move, DealRow):
            return self._deal_with(tap)
        tap(*self.point(move.source, getattr(move, "count", 1)))
        return tap(*self.centre("bank") if isinstance(move, Bank) else self.point(move.target))

    def _deal_with(self, press):
        # Any sooner after a press on or over the stock, and it would be half of a double tap.
        self.page.wait_for_timeout(self.read(UNTIL_SINGLE_TAP))
        press(*self.centre("stock"))

    def _by_keys(self, move):
        press = self.page.keyboard.press
        if isinstance(move, DealRow):
            return press("d")
        press(str((move.source + 1) % 10))
        if isinstance(move, Bank):
            return press("b")
        for _ in range(13):
            held = self.page.locator("[data-mark=held]").count()
            if held == move.count:
                break
            press("ArrowDown" if held > move.count else "ArrowUp")
        return press(str((move.target + 1) % 10))

    @property
    def moves(self):
        self.read("() => {}")
        return int(re.sub(r"\D", "", self.page.locator("#moves").text_content()))

    @property
    def spoken(self):
        self.read("() => {}")
        return self.page.locator("#spoken").text_content()

    @property
    def notices(self):
        return self.page.locator(".notices")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def expect_moves(self, count):
        expect(self.page.locator("#moves")).to_have_text(re.compile(f"^{count} move"))

    def saved(self):
        expect(self.page.locator(".sync")).to_have_attribute("data-state", "saved")
        return self

    def api(self, route):
        return self.page.request.get(f"/api/v1/{route}").json()

    def post(self, route, **body):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        headers = {"X-CSRFToken": cookies["csrftoken"]}
        response = self.page.request.post(f"/api/v1/{route}", data=body, headers=headers)
        assert response.ok, response.text()
        return response.json()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def follow_in_header(self, name):
        self.page.locator('[aria-controls="more"]').click()
        self.follow(name)

    def logs(self, variant="irmgard"):
        """The server's log of each of this player's games, the earliest first."""
        games = self.api(f"me/games?variant={variant}")["results"]
        return [self.api(f"games/{game['id']}/moves")["moves"] for game in reversed(games)]

    def sign_up(self, name=None):
        name = name or f"p{uuid4().hex[:8]}"
        if "/accounts/signup/" not in self.page.url:
            self.page.goto("/accounts/signup/")
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password", exact=True).fill(PASSWORD)
        self.page.get_by_label("Password again").fill(PASSWORD)
        return self._enter("Sign up", name)

    def sign_in(self, name):
        self.page.goto("/accounts/login/")
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        return self._enter("Sign in", name)

    def _enter(self, button, name):
        self.press(button)
        expect(self.page.locator("#account")).to_have_text(name)
        return name
