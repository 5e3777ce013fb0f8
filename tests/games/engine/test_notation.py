import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from games.engine.notation import UNDO, WELL_FORMED, format_move, is_well_formed, parse_move


@given(st.from_regex(WELL_FORMED, fullmatch=True))
def test_each_move_has_one_spelling(text):
    assume(text != UNDO)
    assert format_move(parse_move(text)) == text


@pytest.mark.parametrize(
    "text",
    ["", "a", "ae1", "ae0", "ae03", "ae14", "ak", "AE", "a**", " ae", "ae\n", "ae３", "redo"],
)
def test_other_spellings_are_malformed(text):
    assert not is_well_formed(text)
    with pytest.raises(ValueError, match="Not a move"):
        parse_move(text)
