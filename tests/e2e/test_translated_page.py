import pytest
from playwright.sync_api import expect

# As browsers do it: each text node, now and later, gives way to a translation in a new node.
TRANSLATE = """(wrapped) => {
    const translations = new WeakSet();
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter((text) => !translations.has(text))) {
            const translation = new Text(text.data.toUpperCase());
            const font = document.createElement('font');
            translations.add(translation);
            font.append(translation);
            text.replaceWith(wrapped ? font : translation);
        }
    };
    translate();
    setInterval(translate, 20);
}"""


@pytest.mark.parametrize("wrapped", [True, False], ids=["as-chrome", "as-safari"])
def test_texts_go_on_changing_in_a_translated_page(table, wrapped):
    page = table.open("/play/irmgard/1").page
    page.evaluate(TRANSLATE, wrapped)
    for key, moves in (("d", "1 MOVE"), ("u", "2 MOVES")):
        page.keyboard.press(key)
        expect(page.locator("#moves")).to_have_text(moves)
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    for place in (1, 2):
        page.keyboard.press("h")
        expect(table.notices).to_contain_text(f"HINT {place} OF 4")
    assert table.notices.text_content().count("HINT") == 1

    page.keyboard.press("n")
    for typed, problem in (
        ("0", "DEAL NUMBERS START AT 1"),
        ("-1", "A DEAL NUMBER CANNOT BE NEGATIVE"),
    ):
        page.locator("#seed").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("#seed-problem")).to_contain_text(problem)
    expect(page.locator("#seed-problem")).to_have_text("A DEAL NUMBER CANNOT BE NEGATIVE.")
    expect(page.locator("#seed")).to_be_focused()
