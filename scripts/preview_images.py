"""Draws the images of link previews, in each language: see docs/pages.md.

Chromium renders the rules page's own picture of a first layout, under a heading.
"""

import os
from io import BytesIO
from pathlib import Path

import django
from PIL import Image
from playwright.sync_api import sync_playwright
from services import require

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "games" / "static" / "games" / "previews"
FONT = ROOT / "frontend/node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2"
COLOURS = 48


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "irmgard_site.settings")
    django.setup()
    from games.pages.preview_images import pages

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        for name, html in pages(FONT.read_bytes()):
            page.set_content(html)
            for sheet in ("tokens.css", "rules.css"):
                page.add_style_tag(path=ROOT / "frontend" / "src" / "style" / sheet)
            page.evaluate("document.fonts.ready")
            image = Image.open(BytesIO(page.screenshot())).convert("RGB")
            small = image.quantize(COLOURS, Image.Quantize.FASTOCTREE)
            small.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
