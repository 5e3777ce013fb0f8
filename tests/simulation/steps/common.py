class DoesNotApply(Exception):
    pass


def pick(choices, number):
    """Small numbers, which are drawn most, choose the latest."""
    choices = list(choices)
    if not choices:
        raise DoesNotApply
    return choices[-1 - number % len(choices)]


def post(site, browser, route, body=None, statuses=(200, 201)):
    def request():
        return browser.player.post(route, body)

    response = request()
    assert response.status_code in statuses, response.json()
    # A repeat has to succeed, so a request that was rightly refused is not sent again.
    return response.json(), request if response.status_code < 400 else None


def submit(browser, path, **fields):
    def request():
        return browser.player.submit(path, **fields)

    assert request().status_code == 302
    return request


def anybody(site, number):
    return pick((browser for browser in site.browsers if not browser.is_banned), number)


def own_game(site, number, where):
    pairs = (
        (browser, game)
        for game in site.model.games
        for browser in site.playing
        if game.person is browser.person and where(game)
    )
    return pick(pairs, number)


def with_account(site, number):
    return pick((browser for browser in site.playing if browser.person.name), number)
