import subprocess
import sys
from datetime import timedelta

from django.contrib.sessions.models import Session

from accounts.models import User
from games.models import Analysis, CoachReport, Race
from games.worker.cleanup import delete_expired
from tests.players import Player


def test_only_guests_who_never_moved_are_cleared(ada, clock):
    idle, moved, returned = Player(), Player(), Player()
    for guest in (idle, returned):
        guest.post(f"games/{guest.start()['id']}/report")
    moved.play(moved.start(), ["deal"])
    kept = {player.get("me").json()["id"] for player in (ada, moved, returned)}
    clock.shift(timedelta(days=29))
    returned.start()
    delete_expired()
    assert User.objects.count() == 4
    clock.shift(timedelta(days=2))
    delete_expired()
    assert {str(user.pk) for user in User.objects.all()} == kept
    assert idle.start()["seq"] == 0


def test_old_rooms_jobs_and_sessions_are_cleared(clock, ada):
    ada.post("races")
    ada.post(f"games/{ada.start()['id']}/analysis")
    ada.post(f"games/{ada.start()['id']}/report")
    kinds = (Race, Analysis, CoachReport, Session)
    delete_expired()
    assert [model.objects.count() for model in kinds] == [1, 1, 1, 1]
    clock.shift(timedelta(days=366))
    delete_expired()
    assert [model.objects.count() for model in kinds] == [0, 0, 0, 0]


def test_a_web_process_never_imports_numba_or_numpy():
    code = "import sys, irmgard_site.asgi, irmgard_site.urls\n"
    code += "print('numba' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
