"""What tests of accounts, their data and moderation share."""

import re

from asgiref.sync import async_to_sync
from django.contrib.auth.models import Permission

from accounts.models import User
from tests.vectors import winning_line


def account(name):
    return User.objects.get(username=name)


def make_token(player, label="a script"):
    return re.search(r"irm_\w+", player.submit("/accounts/tokens/", label=label).text)[0]


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def body_of(response):
    """A download is streamed, and so has no `text`."""

    async def gather():
        return b"".join([piece async for piece in response.streaming_content])

    return async_to_sync(gather)().decode() if response.streaming else response.text


def words_of(response):
    """What a page says, without its markup."""
    main = response.text.partition("<body")[2]
    return " ".join(re.sub(r"<[^>]+>", " ", main).split())


def act(staff, page, action, *chosen, reason="It looked wrong.", **fields):
    """Runs an action of an admin list, and gives the page that follows."""
    response = staff.submit(
        f"/admin/{page}/", action=action, _selected_action=chosen, reason=reason, **fields
    )
    return staff.client.get(response.url) if response.status_code == 302 else response


def appoint(name, *permissions):
    User.objects.filter(username=name).update(is_staff=True)
    account(name).user_permissions.set(Permission.objects.filter(codename__in=permissions))


def win(player, variant="irmgard", *, wasting=0):
    """Wins one open deal of the variant, in this many more moves than its known line."""
    seed, line = winning_line(variant)
    game = player.start(seed, variant=variant)
    return player.play(game, [*["deal", "undo"] * (wasting // 2), *line])


def link_in(text):
    """The path of the link in a mail's text."""
    return re.search(r"http://testserver(\S+)", text)[1]


def following(player, response):
    """The page on which a form's answer lands."""
    return player.client.get(response.url, follow=True) if response.status_code == 302 else response
