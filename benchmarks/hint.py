"""Plays deals by the hint alone, in Chromium, beside the plain hint. See docs/coach.md."""

import argparse
import shutil
import subprocess
from array import array
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import figure
from games.coach.weights import weights_file
from games.engine.variants import IRMGARD, VARIANTS

FRONTEND = Path(__file__).parents[1] / "frontend"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hint", description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default=IRMGARD.id)
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    variant = VARIANTS[options.variant]
    code = subprocess.check_output(["npm", "run", "--silent", "bench"], cwd=FRONTEND, text=True)
    weights = array("b", weights_file(variant).read_bytes()).tolist()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_script_tag(content=code)
        plain, coached = page.evaluate(
            "(given) => bench.compare(...given)", [variant.id, weights, options.deals]
        )
    target = 45 if variant is IRMGARD else plain["won"] + 8
    print(f"\n{variant.name}, {options.deals:,} deals")
    figure("the plain hint wins", plain["won"], "%")
    figure("the hint wins", coached["won"], "%", at_least=target)
    figure("median time for a hint", coached["median"], "ms")
    figure("p99", coached["p99"], "ms", at_most=50)


if __name__ == "__main__":
    main()
