"""Finds English that was never marked for translation, and text that does not fit."""

import calendar
import re

from games.engine.variants import VARIANTS
from tests.pseudo_language import disguise

# The browser writes dates, lists and time zones itself, and in the pseudo-language it uses English.
FROM_THE_BROWSER = [
    *calendar.day_name,
    *calendar.month_name[1:],
    *calendar.day_abbr,
    "Sept",
    *calendar.month_abbr[1:],
    *["UTC", "GMT", "at", "and", "or"],
]
NAMES = [variant.name for variant in VARIANTS.values()]

ALL_TEXT = """() => [...document.querySelectorAll('title, body *')]
    .filter((element) => element.translate && !element.closest('script, noscript, code, pre'))
    .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder']
            .map((name) => element.getAttribute(name) ?? ''),
        element.matches('textarea') ? element.value : '',
        ...['::before', '::after'].map((part) => getComputedStyle(element, part).content)
            .filter((content) => content.startsWith('"')),
    ])"""

OVERFLOWING_TEXT = """() => {
    const found = document.body.scrollWidth > innerWidth ? ['the whole page'] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const range = new Range();
        range.selectNode(text);
        const { left, right, width } = range.getBoundingClientRect();
        if (!width || !text.data.trim() || text.parentElement.closest('.unseen, svg')) continue;
        for (let box = text.parentElement; box; box = box.parentElement) {
            const { display, overflowX, textOverflow } = getComputedStyle(box);
            const scrolls = overflowX === 'auto' && !box.matches('dialog, .sheet, main');
            if (scrolls || textOverflow === 'ellipsis') break;
            const edges = box.getBoundingClientRect();
            if (['inline', 'contents'].includes(display) || box.closest('.table')) continue;
            if (left < edges.left - 2 || right > edges.right + 2) found.push(text.data.trim());
        }
    }
    return [...new Set(found)];
}"""


def _disguised(tokens):
    """A compiled message is a list of texts and placeholders. A plural holds further messages."""
    match tokens:
        case str() if re.search("[A-Za-z]{2}", tokens):
            return disguise(tokens)
        case [name, "plural", dict(cases)]:
            return [name, "plural", {case: _message(text) for case, text in cases.items()}]
    return tokens


def _message(tokens):
    if isinstance(tokens, str):
        return _disguised(tokens)
    return [_disguised(token) for token in tokens]


def disguise_the_apps_messages(context):
    """The pseudo-language is in no build: the English catalogues are rewritten on their way."""

    def rewrite(route):
        messages = route.fetch().json()
        numbered = enumerate(messages) if isinstance(messages, list) else messages.items()
        route.fulfill(json={key: _message(each) for key, each in numbered})

    context.route("**/messages-*-en-*.json", rewrite)


def untranslated_text(page, *players):
    shown = page.locator("bdi[translate=no]").all_text_contents()
    words = map(re.escape, [*players, *shown, *NAMES, *FROM_THE_BROWSER])
    allowed = re.compile(rf"http\S+|\b({'|'.join(words)})\b")
    texts = page.evaluate(ALL_TEXT)
    return sorted({text for text in texts if re.search("[A-Za-z]{2}", allowed.sub("", text))})


def overflowing_text(page):
    return page.evaluate(OVERFLOWING_TEXT)
