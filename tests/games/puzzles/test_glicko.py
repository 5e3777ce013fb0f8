import pytest

from games.puzzles.glicko import Rating, rated
from games.puzzles.ratings import HIGHEST, LOWEST, NEWCOMER, after_try


def test_it_gives_the_figures_of_glickmans_example():
    results = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    rating, deviation, volatility = rated(Rating(1500, 200), results)
    assert (rating, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=1e-5)


@pytest.mark.parametrize(("has_won", "opponent"), [(True, HIGHEST), (False, LOWEST)])
def test_endless_upsets_keep_a_rating_within_its_bounds(has_won, opponent):
    rating = NEWCOMER
    for _ in range(500):
        rating = after_try(rating, Rating(opponent, 50), has_won=has_won)
    assert rating.rating == opponent
