import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.seeds import MAX_SEED, BadSeed, parse_deal
from games.engine.variants import IRMGARD, VARIANTS
from tests.vectors import FOLDER

TYPED = json.loads((FOLDER / "seeds.json").read_text())


@pytest.mark.parametrize(("typed", "seed"), TYPED["read"])
def test_a_typed_seed_means_the_plain_number(typed, seed):
    assert parse_deal(typed) == (IRMGARD, seed)


@pytest.mark.parametrize(("typed", "variant", "seed"), TYPED["links"])
def test_a_link_gives_its_variant_too(typed, variant, seed):
    assert parse_deal(typed) == (VARIANTS[variant], seed)


@pytest.mark.parametrize(("typed", "cause"), [*TYPED["refused"], ("9" * 5000, "too long")])
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(BadSeed, match=cause):
        parse_deal(typed)


def test_a_link_must_agree_with_the_variant_asked_for():
    with pytest.raises(BadSeed, match="Gypsy, not Irmgard"):
        parse_deal("/play/gypsy/5", IRMGARD)


@given(st.text() | st.text("0123456789 ,.-#ms/'"))
def test_any_text_gives_a_plain_seed_or_a_refusal(typed):
    try:
        _, seed = parse_deal(typed)
    except BadSeed:
        return
    assert seed == str(int(seed))
    assert 1 <= int(seed) <= MAX_SEED
