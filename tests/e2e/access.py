from pathlib import Path

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page, *further_tags):
    page.evaluate(AXE.read_text())
    # To preload an imported sheet axe would add a style element, which the site's policy blocks.
    options = {"runOnly": {"type": "tag", "values": [*WCAG, *further_tags]}, "preload": False}
    # The table refits itself to a change of size only in the next frame.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    found = page.evaluate("(options) => axe.run(options)", options)
    return [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]
