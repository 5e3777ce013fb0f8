from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.cards import RANKS, SUITS
from games.engine.hint import hint
from games.engine.moves import play, step_of, take_back
from games.engine.notation import DEAL, Bank, Shift
from games.engine.position import opening
from games.engine.purposes import Purpose, purpose
from games.engine.rules import legal_moves, objection
from games.engine.variants import VARIANTS

TWO_DECKS = Counter({rank + suit: 2 for rank in RANKS for suit in SUITS})
EVERY_MOVE = [DEAL, *map(Bank, range(10))]
EVERY_MOVE += [Shift(s, t, n) for s in range(10) for t in range(10) for n in range(1, 14)]


@st.composite
def walks(draw):
    """Random play from a random deal, as (position, move) pairs."""
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    position = opening(variant, str(draw(st.integers(1, 10**20))))
    dice, walk = draw(st.randoms(use_true_random=True)), []
    for _ in range(dice.randint(1, 200)):
        if not (moves := legal_moves(position)):
            break
        walk.append((position, dice.choice(moves)))
        position = play(*walk[-1])
    return walk


@given(walks())
def test_all_104_cards_are_always_there(walk):
    for position in (play(*step) for step in walk):
        cards = [*position.stock, *(card for down, up in position.columns for card in down + up)]
        for pile, height in enumerate(position.foundations):
            cards += [rank + SUITS[pile // 2] for rank in RANKS[:height]]
        assert Counter(cards) == TWO_DECKS


@given(walks())
def test_undo_restores_exactly(walk):
    for position, move in walk:
        assert take_back(play(position, move), step_of(position, move)) == position


@given(walks())
def test_a_move_is_legal_exactly_when_nothing_objects_to_it(walk):
    position = walk[-1][0]
    allowed = {move for move in EVERY_MOVE if objection(position, move) is None}
    assert allowed == set(legal_moves(position))


@settings(max_examples=30)
@given(walks())
def test_hints_never_loop_and_name_the_stock_last(walk):
    position = walk[-1][0]
    seen = {position}
    while moves := hint(position).moves:
        assert set(moves) <= set(legal_moves(position))
        if moves[0] == DEAL:
            purposes = {purpose(position, move) for move in legal_moves(position)}
            assert purposes <= {Purpose.DEAL, Purpose.REARRANGE}
        position = play(position, moves[0])
        assert position not in seen
        seen.add(position)


@given(walks())
def test_the_hint_does_not_depend_on_hidden_cards(walk):
    position = walk[len(walk) // 8][0]
    columns = tuple(column._replace(down=("AS",) * len(column.down)) for column in position.columns)
    assert hint(position._replace(columns=columns, stock=position.stock[::-1])) == hint(position)
