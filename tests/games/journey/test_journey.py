import json
from hashlib import sha256

from django.core.management import call_command

from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.journey.choosing import GUIDED_SEED
from games.journey.jobs import store_proofs
from games.journey.levels import levels, proofs
from games.journey.stars import PAR_MARGIN, stars_of_win
from games.solver.lines import checked
from tests.people import act

FIRST = levels()[0]
LINE = proofs()[FIRST.seed]


def stars(player):
    return player.get("journey").json()["levels"][0]["stars"]


def test_the_list_never_changes():
    digest = sha256(repr([(seed, par) for _, seed, par in levels()]).encode()).hexdigest()
    assert digest[:16] == "cdadd65ce0958c92"


def test_each_of_the_hundred_deals_is_won_in_par():
    assert len({level.seed for level in levels()}) == 100
    assert FIRST.seed == GUIDED_SEED
    for _, seed, par in levels():
        assert len(checked(opening(IRMGARD, seed), list(map(parse_move, proofs()[seed])))) == par


def test_a_stranger_sees_every_deal_without_stars(visitor):
    assert visitor.get("journey").json() == {
        "levels": [{**level._asdict(), "stars": 0} for level in levels()]
    }


def test_the_third_star_ends_at_the_margin():
    moves = (200 + PAR_MARGIN, 201 + PAR_MARGIN)
    assert [stars_of_win(par=200, moves=count, undos=0, hints=0) for count in moves] == [3, 2]


def test_stars_are_the_best_wins_and_follow_a_guest_into_an_account(visitor):
    visitor.play(visitor.start(FIRST.seed), LINE[:-1])
    assert stars(visitor) == 0
    visitor.play(visitor.start(FIRST.seed), LINE, hints=1)
    visitor.play(visitor.start(FIRST.seed), ["deal", "undo", *LINE])
    assert stars(visitor) == 1
    visitor.play(visitor.start(FIRST.seed), LINE, hints=0)
    visitor.play(visitor.start(FIRST.seed), LINE, hints=2)
    assert stars(visitor.sign_up("ada")) == 3


def test_an_assisted_or_removed_win_has_no_star(ada, staff):
    ada.play(ada.start(FIRST.seed, assisted=True), LINE)
    assert stars(ada) == 0
    game = ada.play(ada.start(FIRST.seed), LINE)
    assert stars(ada) == 3
    act(staff, "games/game", "remove_results", game["id"])
    assert stars(ada) == 0


def test_a_deals_leaderboard_has_the_journeys_par(ada):
    ada.start(FIRST.seed)
    store_proofs()
    store_proofs()
    assert ada.seed_board(FIRST.seed)["par"] == FIRST.par


def test_the_command_chooses_proved_deals(tmp_path):
    call_command("choose_journey", tmp_path / "new", count=2, seconds=0.1)
    rows = json.loads((tmp_path / "new/levels.json").read_text())
    for row, text in zip(rows, (tmp_path / "new/proofs.txt").read_text().splitlines(), strict=True):
        seed, *line = text.split()
        assert row == {"seed": seed, "par": len(line)}
        checked(opening(IRMGARD, seed), list(map(parse_move, line)))
    assert len(rows) == 2
