import pytest

from games.engine.cards import UNKNOWN
from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.machines.jobs import run_machines
from games.machines.players import CASUAL, casual, play_out
from games.models import MachineRun

START = opening(IRMGARD, "1")


def test_a_machine_is_shown_no_hidden_card_and_takes_a_persons_time():
    def watched(position):
        hidden = [*position.stock, *(card for down, _ in position.columns for card in down)]
        assert set(hidden) <= {UNKNOWN}
        return casual(position)

    line, clock = play_out(watched, START, CASUAL)
    assert clock == sorted(clock)
    assert 3 < clock[-1] / len(line) < 15


def test_an_illegal_move_is_never_recorded():
    with pytest.raises(ValueError, match="illegal"):
        play_out(lambda _: [parse_move("ab")], START, CASUAL)


def test_the_worker_plays_each_sealed_deal_once_at_each_strength(spare):
    assert [run_machines(), run_machines()] == [True, False]
    assert sorted(MachineRun.objects.values_list("strength", flat=True)) == [1, 2, 3]
