import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from games.coach.reasons import Code
from games.review.reports.accuracy import Played, accuracy
from games.review.reports.summary import Summary, Totals, summarise
from games.review.reports.wording import advice_text, reason_text, summary_text


def choice(chance, loss=0.0, *, forced=False, shows_card=True):
    return Played(chance, loss, forced, shows_card)


GAME = [choice(0.6), choice(0.5, 0.12), choice(0.4)]


def test_accuracy_halves_with_every_four_points_lost_on_average():
    assert accuracy([choice(0.5)] * 3) == 100
    assert accuracy(GAME) == 50
    assert accuracy([choice(0.5, 0.08)] * 3) == 25


@pytest.mark.parametrize(
    "padding",
    [
        choice(0.5, forced=True),
        choice(0.995),
        choice(0.01),
        choice(0.6, shows_card=False),
    ],
    ids=["forced", "final banking", "hopeless", "to and fro"],
)
def test_moves_that_were_no_real_choice_do_not_raise_it(padding):
    assert accuracy([padding] * 200 + GAME) == 50


def test_there_is_none_without_a_choice_that_mattered():
    assert accuracy([]) is accuracy([choice(0.5, forced=True), choice(0.01)]) is None


def test_throwing_away_a_game_that_was_as_good_as_won_counts():
    assert accuracy([choice(0.99, 0.99)]) == 0


def totals(first, losses, final):
    luck = final - first + sum(losses)
    figure = accuracy([choice(0.5, loss) for loss in losses])
    worst = max(losses, default=0)
    return Totals(len(losses), final == 1, first, final, sum(losses), worst, luck, figure)


CALM = [0.002] * 20


@pytest.mark.parametrize(
    ("first", "losses", "final", "summary"),
    [
        (0.6, [], 0.6, "no_moves"),
        (0.6, CALM, 1, "won_well"),
        (0.6, [0.06, *CALM], 1, "won"),
        (0.6, [0.4, *CALM], 1, "won_lucky"),
        (0.6, CALM, 0.7, "good_chances"),
        (0.4, CALM, 0.35, "unfinished"),
        (0.6, CALM, 0, "unlucky"),
        (0.08, CALM, 0, "hard_deal"),
        (0.6, [0.1, *CALM], 0, "mostly_cards"),
        (0.6, [0.5, *CALM], 0, "one_mistake"),
        (0.6, [0.3, 0.3, 0.3], 0, "luck_unused"),
        (0.6, [0.04] * 12, 0, "small_losses"),
        (0.6, [0.2, 0.2, 0.1], 0, "mostly_choices"),
    ],
)
def test_each_kind_of_game_has_its_summary(first, losses, final, summary):
    assert summarise(totals(first, losses, final)) == summary


def points(most):
    return st.integers(0, most).map(lambda number: number / 100)


@settings(max_examples=1500)
@given(points(99), st.lists(points(4) | points(40), max_size=12), points(12) | points(100))
def test_every_summary_is_true_of_its_figures(first, losses, final):
    game = totals(first, losses, final)
    won, loss, luck, worst = game.is_won, game.loss, game.luck, game.worst_loss
    well = worst < 0.05 and (game.accuracy or 0) >= 80
    claims = {
        "no_moves": not losses,
        "won_well": won and well,
        "won": won and loss > 0,
        "won_lucky": won and luck >= loss > 0.1,
        "good_chances": not won and final >= 0.5,
        "unfinished": not won and final >= 0.1,
        "unlucky": not won and well and -luck > loss and luck <= -0.1,
        "hard_deal": not won and first < 0.3 and loss < 0.1,
        "mostly_cards": not won and -luck > loss,
        "one_mistake": not won and worst > loss / 2 and worst >= 0.05,
        "luck_unused": not won and loss > luck > 0,
        "small_losses": not won and worst < 0.05 and loss >= 0.1,
        "mostly_choices": not won and loss >= -luck and worst >= 0.05,
    }
    assert claims[summarise(game)]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_code_has_a_sentence_of_its_own(language):
    with translation.override(language):
        sentences = [
            *(reason_text({"code": code, "card": "9S", "other": "8H"}) for code in Code),
            *map(advice_text, Code),
            *map(summary_text, Summary),
        ]
    assert len(set(sentences)) == len(sentences)
    assert all(sentence.endswith(".") and "%" not in sentence for sentence in sentences)


def test_a_pair_is_named_by_colour_and_rank():
    pair = {"code": "buries_pair", "card": "9S", "other": None}
    assert reason_text(pair) == "This move left both black nines on the table covered."
    with translation.override("de"):
        assert "beide roten Damen" in reason_text(pair | {"card": "QH"})
