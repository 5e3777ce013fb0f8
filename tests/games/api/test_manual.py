import os
import re
import subprocess
import sys
from pathlib import Path

from games.api.authentication import BadToken
from games.play.refusals import Refusal
from tests.people import make_token

MANUAL = (Path(__file__).parents[3] / "docs/api.md").read_text()


def test_the_example_client_plays_a_game(host, ada):
    code = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
    environment = {"IRMGARD_URL": f"http://{host}", "IRMGARD_TOKEN": make_token(ada)}
    printed = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | environment | {"no_proxy": "*"}, text=True
    )
    game = ada.fetch(ada.get("me/games", seed="617").json()["results"][0])
    assert game["board"]["stock"] == 0
    assert printed.splitlines() == [
        f"Banked {game['board']['banked']} cards in {game['seq']} moves.",
        "70 cards are left in the stock.",
    ]


def test_it_names_every_refusal():
    refusals = {BadToken, *Refusal.__subclasses__()}
    assert [refusal.code for refusal in refusals if f"`{refusal.code}`" not in MANUAL] == []
