from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Deal, Proof
from tests.players import refusal
from tests.vectors import winning_line

SEED, LINE = winning_line()


@pytest.fixture
def proved(db):
    deal = Deal.objects.create(variant="irmgard", seed=SEED)
    Proof.objects.create(deal=deal, line=LINE, par=len(LINE))
    return deal


def ask(player, game):
    return player.post(f"games/{game['id']}/par")


def assisted_from(player, game):
    return player.get(f"games/{game['id']}").json()["assisted_from"]


def test_the_par_line_makes_an_unfinished_game_assisted(ada, proved):
    game = ada.play(ada.start(SEED), LINE[:3])
    assert ask(ada, game).json() == {"seq": 3, "moves": LINE}
    assert assisted_from(ada, game) == 3


def test_a_win_loses_nothing_by_it(ada, proved):
    game = ada.play(ada.start(SEED), LINE)
    assert ask(ada, game).json()["moves"] == LINE
    assert assisted_from(ada, game) is None


def test_a_deal_with_no_proof_has_no_line(ada):
    assert ask(ada, ada.start(SEED)).json()["moves"] == []


def test_a_sealed_game_is_refused_and_stays_unassisted(ada, daily):
    game = ada.post("daily/play").json()
    assert refusal(ask(ada, game)) == (409, "sealed")
    assert assisted_from(ada, game) is None


def test_guessing_a_sealed_seed_does_not_show_its_line(ada, proved):
    Deal.objects.filter(pk=proved.pk).update(sealed_until=timezone.now() + timedelta(hours=1))
    assert ask(ada, ada.start(SEED)).json()["moves"] == []
