import re

import pytest

from games.engine.cards import RANKS, SUITS
from games.engine.moves import play
from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.rules import legal_moves
from games.engine.variants import VARIANTS
from games.pages.rules.example import EXAMPLES
from tests.people import words_of

LETTERS = {"": "A 2 3 4 5 6 7 8 9 10 J Q K", "/de": "A 2 3 4 5 6 7 8 9 10 B D K"}
DRAWN_CARD = (
    r'<g class="\w+( moving)?" transform="translate\((\d+) (\d+)\)"[^>]*>'
    r'<rect[^>]*><text[^>]*>(\w+)</text><use href="#suit-(\w)"'
)

pytestmark = pytest.mark.django_db


def read_picture(svg, letters):
    """The face-up cards of the columns from the left, those of the foundations, and the marked."""
    ranks = dict(zip(letters.split(), RANKS, strict=True))
    columns, foundations, marked = {}, [], []
    for moving, x, y, letter, suit in re.findall(DRAWN_CARD, svg):
        pile = foundations if y == "2" else columns.setdefault(int(x), [])
        pile.append(ranks[letter] + suit)
        marked += pile[-1:] if moving else []
    return [tuple(columns[x]) for x in sorted(columns)], foundations, marked


@pytest.mark.parametrize("prefix", LETTERS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_example_pictures_a_legal_game(client, variant, prefix):
    seed, moves = EXAMPLES[variant]
    page = client.get(f"{prefix}/rules/{variant}").text
    _layout, *pictures = re.findall(r'<div class="picture">.*?</svg>', page)
    position = opening(VARIANTS[variant], seed)
    for svg, move in zip(pictures, [*map(parse_move, moves.split()), None], strict=True):
        columns, foundations, marked = read_picture(svg, LETTERS[prefix])
        assert columns == [up for _, up in position.columns if up]
        heights = enumerate(position.foundations)
        assert foundations == [RANKS[high - 1] + SUITS[pile // 2] for pile, high in heights if high]
        if hasattr(move, "source"):
            assert tuple(marked) == position.columns[move.source].up[-getattr(move, "count", 1) :]
        if move:
            assert move in legal_moves(position)
            position = play(position, move)
    assert f'href="{prefix}/play/{variant}/{seed}"' in page


@pytest.mark.parametrize(
    ("variant", "stock", "space", "has_hidden_cards"),
    [
        ("irmgard", 79, "only with a king", True),
        ("gypsy", 80, "with any card", True),
        ("yeast-dough", 80, "with any card", False),
        ("milligan-harp", 68, "with any card", True),
        ("eternal-triangle", 49, "only with a king", False),
    ],
)
def test_the_rules_are_those_of_their_variant(client, variant, stock, space, has_hidden_cards):
    words = words_of(client.get(f"/rules/{variant}"))
    assert f"The other {stock} cards" in words
    assert f"You may fill it {space}" in words
    assert bool(re.search("face-down|hidden card", words)) == has_hidden_cards


def test_a_picture_and_its_move_are_told_in_words(client):
    page = client.get("/de/rules").text
    assert "Ein Ass eröffnet einen Grundstapel" in page
    assert re.search(r'role="img" aria-label="Die offenen Karten[^"]*König', page)
