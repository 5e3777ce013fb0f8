from datetime import date, timedelta

import pytest

from games.daily import jobs as daily_jobs
from games.daily.schedule import closes_at, ensure_daily, today
from games.engine.position import is_won, opening
from games.engine.variants import IRMGARD, VARIANTS
from games.models import Daily, Deal, Proof
from games.pool import proving, refill
from games.pool.sealed import UNTIL_TAKEN, secret_seed, spare_deals
from tests.positions import play_line
from tests.vectors import winning_line

SEED, LINE = winning_line()


@pytest.fixture(autouse=True)
def budgets(monkeypatch):
    monkeypatch.setattr(proving, "PROVING_SECONDS", 0.5)
    monkeypatch.setattr(proving, "POLISHING_SECONDS", 0.1)


def work(job, *arguments):
    while job(*arguments):
        pass


def wins(deal):
    return is_won(play_line(opening(deal.rules, deal.seed), deal.proof.line))


def stock_grades(*grades):
    for grade in grades:
        deal = Deal.objects.create(variant="irmgard", seed=secret_seed(), sealed_until=UNTIL_TAKEN)
        Proof.objects.create(deal=deal, par=150, grade=grade, polished=True)


def test_every_variant_gets_a_spare_that_is_proved_and_sealed(db):
    work(refill.fill_spares, 1)
    for variant in VARIANTS.values():
        (deal,) = spare_deals(variant)
        assert (len(deal.seed), deal.public_seed) == (20, None)
        assert wins(deal)


def test_dailies_are_ready_two_weeks_ahead_and_harden_through_the_week(db, clock):
    stock_grades(*[7, 6, 5, 4, 3, 2, 1] * 3)
    work(daily_jobs.schedule_ahead)
    dailies = Daily.objects.order_by("day")
    assert dailies[0].day == date(2025, 3, 10)
    assert [daily.deal.proof.grade for daily in dailies] == [*range(1, 8), *range(1, 8), 1]
    assert all(daily.deal.sealed_until == closes_at(daily.day) for daily in dailies)


def test_a_day_waits_for_a_deal_of_its_grade(db, clock):
    assert daily_jobs.schedule_ahead()
    assert not Daily.objects.exists()


def test_a_day_that_has_begun_takes_the_nearest_grade(visitor, clock):
    stock_grades(6, 3, 7)
    visitor.start_daily()
    day = visitor.get("daily/today").json()
    assert (day["proved"], day["grade"], day["par"]) == (True, 3, 150)


def test_with_no_deal_ready_the_daily_is_unproved_until_the_worker_proves_it(visitor, monkeypatch):
    monkeypatch.setattr(proving, "PROVING_SECONDS", 600)
    Deal.objects.filter(pk=ensure_daily(today()).pk).update(seed=winning_line(long_seed=True)[0])
    assert visitor.get("daily/today").json()["proved"] is False
    work(daily_jobs.prove_todays)
    assert visitor.get("daily/today").json()["proved"] is True
    assert wins(Daily.objects.get().deal)


def test_future_dailies_stay_out_of_sight(visitor, clock):
    stock_grades(*range(1, 8))
    tomorrow = ensure_daily(today() + timedelta(days=1))
    assert visitor.get("daily/2025-03-11").status_code == 404
    assert visitor.seed_board(tomorrow.seed)["par"] is None
    assert visitor.get("daily").json()["count"] == 0


def test_a_leaderboard_gets_its_par(ada, monkeypatch):
    monkeypatch.setattr(proving, "PROVING_SECONDS", 600)
    ada.start("12")
    ada.play(ada.start(SEED), LINE[:1])
    assert ada.seed_board(SEED)["par"] is None
    work(refill.find_pars)
    proof = Proof.objects.get()
    assert proof.polished
    assert wins(proof.deal)
    assert ada.seed_board(SEED)["par"] == len(proof.line)


def test_the_pool_offers_proved_short_seeds_that_the_player_has_not_played(ada, bob, spare):
    Proof.objects.update(difficulty="easy")
    while not bob.get("pool").json()["results"]:
        refill.fill_winnable()
    (offered,) = bob.get("pool").json()["results"]
    deal = Deal.objects.get(variant=IRMGARD.id, seed=offered["seed"])
    assert int(deal.seed) < 32000
    assert wins(deal)
    ada.start(deal.seed)
    assert ada.get("pool").json()["results"] == []
    assert bob.get("pool", variant="gypsy").json()["results"] == []
