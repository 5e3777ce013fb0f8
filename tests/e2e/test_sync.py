import json

from playwright.sync_api import expect

from tests.e2e.lines import after
from tests.e2e.tables import eventually

HOLD_UP_STORAGE = """() => new Promise((held) => {
    indexedDB.open('irmgard').onsuccess = ({ target }) => {
        const games = target.result.transaction('games', 'readwrite').objectStore('games');
        const hold = () => { games.count().onsuccess = hold; held() };
        hold() } })"""


class Network:
    """Stands between a device and the site's API, and can cut it off while pages still load."""

    def __init__(self, table):
        self.table, self.down, self.sockets = table, False, []
        self.drops_moves = False
        table.page.context.route("**/api/**", self._request)
        table.page.context.route_web_socket("**/ws/**", self._connect)

    def _request(self, route):
        is_dropped = self.down or (self.drops_moves and route.request.url.endswith("/moves"))
        return route.abort() if is_dropped else route.continue_()

    def _connect(self, socket):
        if self.down or self.drops_moves:
            return socket.close()
        server = socket.connect_to_server()
        socket.on_message(lambda message: self.down or server.send(message))
        server.on_message(lambda message: self.down or socket.send(message))
        return self.sockets.append(server)

    def restore(self):
        self.down = False
        self.table.page.evaluate("dispatchEvent(new Event('online'))")


def two_devices(device):
    desk, phone = device(), device()
    network = Network(phone)
    phone.sign_in(desk.sign_up())
    return desk, phone, network


def test_two_devices_that_diverged_keep_both_games_and_count_one(device):
    desk, phone, network = two_devices(device)
    desk.open("/play/irmgard/1").play(["ce"]).saved()
    phone.open("/play/irmgard/1").expect_moves(1)
    network.down = True
    phone.play(["i*"])
    desk.play(["gb"]).saved()
    network.restore()
    expect(phone.notices).to_contain_text("a game of their own")
    assert sorted(phone.saved().logs()) == [["ce", "gb"], ["ce", "i*"]]
    assert phone.shows(after("ce", "i*"))
    assert desk.api("me/stats")["played"] == 1


def test_a_sealed_game_never_forks(device, todays_line):
    desk, phone, network = two_devices(device)
    for table, button in [(desk, "Start"), (phone, "Resume")]:
        table.page.goto("/daily")
        table.page.get_by_text(button, exact=True).click()
        table.ready()
    network.down = True
    phone.page.keyboard.press("d")
    desk.play(todays_line[:2]).saved()
    network.restore()
    expect(phone.notices).to_contain_text("as the server has them")
    assert phone.logs() == [todays_line[:2]]
    assert phone.faces() == desk.faces()


def test_a_socket_that_silently_dies_loses_no_move(device):
    table = device()
    network = Network(table)
    table.open("/play/irmgard/1").play(["ce"]).saved()
    eventually(table, lambda: network.sockets)
    # The server commits what it is sent, but no answer comes back.
    network.sockets[0].on_message(lambda message: None)
    table.play(["i*", "gb"])
    eventually(table, lambda: len(network.sockets) > 1)
    assert table.saved().logs() == [["ce", "i*", "gb"]]


def test_moves_that_were_still_being_stored_outlive_the_page(table):
    table.open("/play/irmgard/1")
    for moves in (["ce"], ["i*", "gb"]):
        table.page.evaluate(HOLD_UP_STORAGE)
        table.play(moves).reload()
    assert table.shows(after("ce", "i*", "gb"))
    assert table.saved().logs() == [["ce", "i*", "gb"]]
    assert "ce" not in table.page.evaluate("JSON.stringify(localStorage).split(/\\W/)")


def test_unsent_moves_follow_a_guest_into_their_account(device):
    table = device()
    network = Network(table)
    table.open("/play/irmgard/1").play(["ce"]).saved()
    network.down = True
    # A move that is still being sent as the page goes could slip through.
    expect(table.play(["i*"]).page.locator(".sync")).to_have_attribute("data-state", "waiting")
    table.page.goto("/accounts/signup/")
    network.down, network.drops_moves = False, True
    name = table.sign_up()
    assert table.logs() == [["ce"]]
    network.drops_moves = False
    assert table.open("/").saved().logs() == [["ce", "i*"]]
    assert table.api("deals/irmgard/1/leaderboard")["me"]["player"] == name


def test_when_a_session_expires_moves_wait_for_its_account(device):
    table = device()
    name = table.sign_up()
    table.open("/play/irmgard/1").play(["ce"]).saved()
    table.page.context.clear_cookies(name="sessionid")
    table.reload()
    expect(table.notices).to_contain_text(f"wait here for {name}")
    table.play(["i*"]).open("/")
    expect(table.notices).to_contain_text(f"will upload when {name} signs in")
    assert table.api("me")["id"] is None
    table.sign_in(name)
    eventually(table, lambda: table.logs() == [["ce", "i*"]])


def test_on_a_shared_device_one_players_moves_never_go_to_another(device):
    table = device()
    network = Network(table)
    first = table.sign_up()
    table.open("/play/irmgard/2").play(["deal"]).saved()
    network.down = True
    table.open("/play/irmgard/1").play(["ce"]).page.goto("/accounts/logout/")
    expect(table.page.locator("#unsent")).to_contain_text("1 game have not been uploaded")
    table.press("Sign out")
    table.ready().expect_moves(0)
    stored = json.dumps(table.page.context.storage_state(indexed_db=True))
    assert '"ce"' in stored
    assert '"deal"' not in stored

    network.restore()
    table.sign_up()
    table.open("/play/irmgard/1").expect_moves(0)
    assert table.play(["gb"]).saved().logs() == [["gb"]]
    table.page.goto("/accounts/logout/")
    table.press("Sign out")
    table.ready().sign_in(first)
    eventually(table, lambda: table.logs() == [["deal"], ["ce"]])


def test_games_whose_guest_cookie_is_gone_can_be_kept(table):
    table.open("/play/irmgard/1").play(["ce", "i*"]).saved()
    table.page.context.clear_cookies()
    table.reload().press("Keep as mine")
    eventually(table, lambda: table.logs() == [["ce", "i*"]])


def test_when_script_storage_is_cleared_games_return_from_the_server(table, site):
    table.open("/play/irmgard/1").play(["ce", "i*"]).saved()
    table.page.goto("/healthz")
    wipe = {"origin": site.url, "storageTypes": "indexeddb,local_storage"}
    table.page.context.new_cdp_session(table.page).send("Storage.clearDataForOrigin", wipe)
    table.page.goto("/stats")
    expect(table.page.locator("main")).to_contain_text("Played1Won0")
    assert table.open("/play/irmgard/1").shows(after("ce", "i*"))


def test_a_second_device_offers_the_unfinished_game(device):
    desk, phone = device(), device()
    name = desk.sign_up()
    desk.open("/play/irmgard/1").play(["ce", "i*"]).saved()
    phone.sign_in(name)
    expect(phone.notices).to_contain_text("You have an unfinished game")
    phone.follow("Resume it")
    phone.expect_moves(2)
    assert phone.ready().shows(after("ce", "i*"))


def test_a_game_that_a_restore_has_lost_is_sent_again(table, site):
    table.open("/play/irmgard/1").play(["ce", "i*"]).saved()
    (lost,) = table.api("me/games")["results"]
    table.open("/play/irmgard/2").play(["deal"]).saved().page.goto("/healthz")
    site.python(f"Game.objects.filter(pk='{lost['id']}').delete()")
    table.open("/")
    eventually(table, lambda: sorted(table.logs()) == [["ce", "i*"], ["deal"]])


def test_time_since_the_last_move_survives_a_reload(table):
    table.page.clock.install()
    table.open("/play/irmgard/1").play(["ce"]).saved()
    table.page.clock.fast_forward("10:00")
    expect(table.reload().page.get_by_role("timer")).to_contain_text("10:")
    table.play(["i*"]).saved()
    assert table.api("me/games")["results"][0]["elapsed"] >= 600
