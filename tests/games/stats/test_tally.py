import json

from games.stats.tally import EMPTY_TALLY, tally
from tests.vectors import FOLDER


def test_the_tally_agrees_with_the_browsers():
    vector = json.loads((FOLDER / "tally.json").read_text())
    assert tally(EMPTY_TALLY, vector["outcomes"], ends_with_latest=True) == vector["total"]
