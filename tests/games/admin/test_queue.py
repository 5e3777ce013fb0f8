from datetime import timedelta

import pytest

from games.models import Daily, Flag, Heartbeat, Proof
from games.worker.job_threads import record_heartbeat
from tests.people import act, words_of
from tests.players import banking


@pytest.fixture
def report(ada):
    return f"/replays/{ada.play(ada.start('1'), ['i*'])['id']}/report"


def test_a_report_joins_the_queue_with_its_replay_a_click_away(staff, bob, report):
    for words in ("First thoughts.", "<b>Too</b> good."):
        bob.submit(report, detail=words)
    assert "waiting for a moderator" in bob.client.get(report).text
    flag = Flag.objects.get()
    for page in ("?verdict__exact=open", f"{flag.pk}/change/"):
        text = staff.client.get(f"/admin/games/flag/{page}").text
        assert "&lt;b&gt;Too" in text
        assert f'href="{report.removesuffix("/report")}"' in text


def test_a_dismissed_report_stays_judged_until_a_moderator_reopens_it(staff, bob, report):
    bob.submit(report, detail="Too good.")
    act(staff, "games/flag", "dismiss", Flag.objects.get().pk)
    bob.submit(report, detail="Look again.")
    assert "has dismissed it" in bob.client.get(report).text
    act(staff, "games/flag", "reopen", Flag.objects.get().pk)
    assert Flag.objects.get().verdict == "open"


@pytest.mark.parametrize("action", ["remove_results", "ban_players"])
def test_a_ruling_from_the_queue_upholds_the_flag(staff, bob, report, action):
    bob.submit(report, detail="Too good.")
    act(staff, "games/flag", action, Flag.objects.get().pk)
    assert (Flag.objects.get().verdict, bob.seed_board()["count"]) == ("upheld", 0)
    assert staff.get(report[1:].removesuffix("/report")).status_code == 200


def test_a_report_needs_an_account_words_and_a_public_replay(ada, bob, visitor, report, daily):
    assert visitor.client.get(report).url == f"/accounts/login/?next={report}"
    for words in (" ", "x" * 1001, "a\0b"):
        assert bob.submit(report, detail=words).context["form"].errors
    for game in (ada.start("2"), ada.play(ada.start_daily(), banking(daily[1], 1))):
        assert bob.submit(f"/replays/{game['id']}/report", detail="Hm.").status_code == 404
    assert not Flag.objects.exists()


def test_reports_are_limited(bob, report, allow):
    allow("REPORTS", 1)
    assert [bob.submit(report, detail="Hm.").status_code for _ in range(2)] == [302, 429]


def test_the_front_page_shows_the_heartbeat_and_the_dailies_ready(staff, daily, clock):
    def shown():
        return words_of(staff.client.get("/admin/"))

    assert "Silent The worker 0 of 15 Dailies ready 0 Flags to judge" in shown()
    record_heartbeat()
    Proof.objects.create(deal=Daily.objects.get().deal, line=daily[1], par=150, grade=1)
    assert "Running The worker 1 of 15 Dailies ready" in shown()
    assert "Mon 10 Mar Ready 1 150 Tue 11 Mar No deal" in shown()
    clock.shift(Heartbeat.SILENCE + timedelta(seconds=1))
    assert "No worker has been heard from" in shown()
