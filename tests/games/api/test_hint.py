from games.engine.hint import hint as plain_hint
from games.engine.notation import format_move
from games.engine.position import opening
from games.engine.variants import IRMGARD
from tests.positions import play_line
from tests.vectors import load_lines, winning_line


def test_the_hint_names_a_legal_move_and_costs_nothing(ada):
    game = ada.start("1")
    hint = ada.get(f"games/{game['id']}/hint").json()
    assert hint["move"] in set(game["legal"]) - {"deal"}
    assert hint["dead_end"] is False
    assert ada.fetch(game) == game


def test_a_won_game_has_no_hint_and_is_no_dead_end(ada):
    seed, line = winning_line()
    hint = ada.get(f"games/{ada.play(ada.start(seed), line)['id']}/hint").json()
    assert (hint["move"], hint["dead_end"]) == (None, False)


def test_a_dead_end_is_declared(ada):
    lost = next(game for game in load_lines("games.jsonl") if game["steps"][-1]["hint"][1])
    moves = [step["move"] for step in lost["steps"][:-1]]
    game = ada.play(ada.start(lost["seed"], variant=lost["variant"]), moves)
    hint = ada.get(f"games/{game['id']}/hint").json()
    assert (hint["move"], hint["dead_end"]) == (None, True)


def test_the_coach_chooses_the_hint(ada):
    recorded = load_lines("coach-hints.jsonl")[0]
    position, moves = opening(IRMGARD, recorded["seed"]), []
    for step in recorded["steps"]:
        if (best := step["hint"].split()[0]) != format_move(plain_hint(position).moves[0]):
            break
        moves.append(step["move"])
        position = play_line(position, moves[-1:])
    game = ada.start(recorded["seed"])
    game = ada.play(game, moves) if moves else game
    assert ada.get(f"games/{game['id']}/hint").json()["move"] == best
