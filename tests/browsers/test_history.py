"""Back and Forward between a game and every page. A browser may keep both alive meanwhile."""

from collections import defaultdict
from itertools import cycle
from uuid import uuid4

from django.urls import resolve

from games.puzzles.shipped import shipped
from tests.e2e.lines import SEED, WIN
from tests.security.routes import table as access_table

TABLE = r"\d+ moves?"
# Each page, and words that it shows once its script has run.
PAGES = {
    "/": TABLE,
    "/play/gypsy": TABLE,
    "/play/gypsy/1": TABLE,
    "/games/{unfinished}": "Gypsy #2",
    "/games": "four siblings",
    f"/deals/irmgard/{SEED}": "{name} Won",
    "/review/{won}": "Leave",
    "/learn": "Five short lessons",
    "/learn/guide": "Step 1 of 7",
    "/lessons/1": "Show the move",
    "/journey": "of 300 stars",
    "/journey/1": "Par is",
    "/puzzles": "Solve a puzzle",
    "/puzzles/next": "Give up and show it",
    "/puzzles/daily": "Give up and show it",
    "/puzzles/rush": "three minutes",
    "/puzzles/mistakes": "Your own mistakes",
    f"/puzzle/{shipped()[0].id}": "Give up and show it",
    "/study": "Study a game",
    "/replays/{won}": "Try this deal",
    "/replays/{won}/report": "Report",
    "/watch/{key}": "{name}",
    "/races": "Make a room",
    "/races/{race}": "1 of 8",
    "/races/{race}/beside/1": "You have not run this race",
    "/daily/today/beside": "You have not played this daily",
    "/months": "best 20",
    "/months/2025-03": "best 20",
    "/months/2025-03/1": "best 20",
    "/ratings": "Ratings",
    "/circles": "Make a circle",
    "/circles/{circle}": "Members",
    "/daily": "Next daily",
    "/daily/today": "Next daily",
    "/archive": "Past dailies",
    "/archive/1": "Past dailies",
    "/rules": "How to play Irmgard",
    "/rules/gypsy": "How to play Gypsy",
    "/de/rules": "So spielt man Irmgard",
    "/stats": "Won 1",
    "/stats/gypsy": "Played",
    "/records": "Records",
    "/privacy": "stored",
    "/players/{name}": "{name}",
    "/accounts/": "Playing since",
    "/accounts/following/": "follow",
    "/accounts/tokens/": "API tokens",
    "/accounts/delete/": "Delete",
    "/accounts/email/": "mail",
    "/accounts/reauthenticate/": "password",
    "/accounts/password/change/": "Change",
    "/accounts/logout/": "Sign out",
}
SIGNED_OUT_PAGES = {
    "/accounts/login/": "Sign in",
    "/accounts/signup/": "Sign up",
    "/accounts/inactive/": "account",
    "/accounts/confirm-email/": "address",
    "/accounts/confirm-email/wrong/": "link",
    "/accounts/password/reset/": "password",
    "/accounts/password/reset/done/": "mail",
    "/accounts/password/reset/key/1-wrong/": "link",
    "/accounts/password/reset/key/done/": "password",
}
NOT_PAGES = ["/healthz", "/sw.js", "/shell", "/accounts/export.json", "/accounts/export.csv"]
NOT_PAGES += ["/manifest.webmanifest", "/robots.txt", "/sitemap.xml", "/daily.ics"]
# It shows only to somebody who is not yet a member, and is a plain form like the account pages.
NOT_PAGES += ["/circles/join/{invitation}"]


def route_of(path):
    route = resolve(path.format_map(defaultdict(uuid4, token=1))).route
    return route.removeprefix("<prefix:language>/")


def test_every_page_is_listed():
    shown = {
        route_of(row.path)
        for row in access_table()
        if row.method == "GET" and "200" in row.outcomes.values()
        if not row.path.startswith(("/api/", "/admin/"))
    }
    assert shown - set(map(route_of, [*PAGES, *SIGNED_OUT_PAGES, *NOT_PAGES])) == set()


def test_a_game_goes_on_between_visits_to_every_page(tab, browser, site):
    log, restored = [], set()
    moves = cycle([("d", "deal"), ("u", "undo")])

    def visit_each(pages, **names):
        tab.open("/play/irmgard/1")
        for path, words in pages.items():
            path, words = path.format(**names), words.format(**names)
            key, entry = next(moves)
            log.append(entry)
            # It leaves at once, while the move is still being stored and sent.
            tab.expect_moves(len(log) - 1).keys(key).visit(path).expect(words, "main")
            leave().forward().expect(words, "main")
            restored.add(tab.run("() => window.restoredFromCache"))
            leave()

    def leave():
        return tab.back().expect("Irmgard #1$", ".deal-name").expect_moves(len(log))

    # Firefox can lose a step of its history if the worker takes over in the middle of it.
    tab.open().works_offline()
    visit_each(SIGNED_OUT_PAGES)
    name = tab.saved().visit("/accounts/signup/").sign_up()
    won = tab.post("games", seed=SEED)["id"]
    key = tab.post(f"games/{won}/watch")["key"]
    tab.post(f"games/{won}/moves", seq=0, moves=WIN)
    unfinished, race = tab.post("games", variant="gypsy", seed="2")["id"], tab.post("races")["id"]
    circle = site.python(
        "from games.circles.membership import make_circle;"
        f"print(make_circle(player=User.objects.get(username='{name}'), name='Family').pk)"
    ).strip()
    visit_each(PAGES, name=name, won=won, key=key, unfinished=unfinished, race=race, circle=circle)
    assert tab.saved().logs() == [log, WIN]
    # Firefox caches no page that is left with a request or a socket open, as these are.
    if browser != "firefox":
        assert True in restored, "The back-forward cache is off, so this proved little."
