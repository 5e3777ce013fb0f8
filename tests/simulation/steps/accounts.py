from tests.players import PASSWORD
from tests.simulation.steps.common import DoesNotApply, pick, submit, with_account


def _without_account(site, number):
    browsers = (b for b in site.browsers if not b.is_banned and not (b.person and b.person.name))
    return pick(browsers, number)


def sign_up(site, who, *_):
    browser, name = _without_account(site, who), f"player{next(site.numbers)}"
    guest, passwords = browser.person, {"password1": PASSWORD, "password2": PASSWORD}
    request = submit(browser, "/accounts/signup/", username=name, **passwords)
    account = site.note_new_player(browser)
    assert account.name == name
    if guest:
        site.model.merge(guest, account)
    return request


def sign_in(site, who, which, answer):
    browser = _without_account(site, who)
    account = pick((person for person in site.model.accounts if not person.status.banned), which)
    guest = browser.person
    has_played = any(game.log for game in site.model.games_of(guest))
    answers = [{}, {"guest_games": "mine"}, {"guest_games": "not_mine" if has_played else "mine"}]
    fields = answers[answer % 3]
    request = submit(browser, "/accounts/login/", login=account.name, password=PASSWORD, **fields)
    if fields.get("guest_games") == "not_mine":
        browser.set_aside = guest
    elif guest:
        site.model.merge(guest, account)
    browser.person = account
    assert site.read("me", browser)["id"] == account.id
    return request


def _note_signed_out(site, browser):
    browser.person, browser.set_aside = browser.set_aside, None
    if not browser.is_banned:
        assert site.read("me", browser)["id"] == (browser.person and browser.person.id)


def sign_out(site, who, *_):
    browser = with_account(site, who)
    submit(browser, "/accounts/logout/")
    _note_signed_out(site, browser)


def toggle_bot(site, who, *_):
    browser = with_account(site, who)
    is_bot = not browser.person.status.bot
    browser.person.change(site.model.now, bot=is_bot)
    return submit(browser, "/accounts/bot/", bot="on" if is_bot else "off")


def delete_player(site, who, *_):
    browser = pick((browser for browser in site.playing if not browser.set_aside), who)
    person = browser.person
    for other in site.browsers:
        if other.person is person and other is not browser and other.set_aside:
            raise DoesNotApply
    request = submit(browser, "/accounts/delete/", password=PASSWORD)
    site.model.delete(person)
    for other in site.browsers:
        if other.person is person:
            _note_signed_out(site, other)
    site.has_just_ruled = True
    return request
