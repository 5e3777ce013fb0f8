from pathlib import Path

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    page.evaluate(AXE.read_text())
    found = page.evaluate("(values) => axe.run({runOnly: {type: 'tag', values}})", WCAG)
    return [(v["id"], [node["html"] for node in v["nodes"]]) for v in found["violations"]]
