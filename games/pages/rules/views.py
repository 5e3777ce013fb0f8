from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from games.engine.variants import IRMGARD, VARIANTS, Variant
from games.pages import structured_data
from games.pages.decorators import page
from games.pages.metadata import render_public
from games.pages.previews import Preview
from games.pages.rules import picture
from games.pages.rules.example import EXAMPLES, first_position, worked_example
from games.pages.rules.text import TEXTS
from games.play.deal_input import read_variant


def rules_path(variant: Variant) -> str:
    return "/rules" if variant == IRMGARD else f"/rules/{variant.id}"


@page
def rules(request: HttpRequest, variant: str = IRMGARD.id) -> HttpResponse:
    shown, text = read_variant(variant), TEXTS[variant]
    names = {"game": shown.name, "summary": text.summary}
    preview = Preview(
        gettext("How to play %(game)s solitaire: rules and strategy") % names,
        gettext("Learn the two-deck patience %(game)s from an example in pictures. %(summary)s")
        % names,
        image=shown.id,
    )
    context = {
        "variant": shown,
        "tabs": [(each, rules_path(each)) for each in VARIANTS.values()],
        "text": text,
        "stock": len(first_position(shown).stock),
        "layout": picture.of_layout(first_position(shown)),
        "figures": worked_example(shown),
        "seed": EXAMPLES[variant].seed,
    }
    trail = [(gettext("The five games"), "/games"), (shown.name, rules_path(shown))]
    context["structured_data"] = structured_data.breadcrumbs(request, trail)
    return render_public(request, "games/rules/rules.html", preview, rules_path(shown), context)


@page
def variants(request: HttpRequest) -> HttpResponse:
    preview = Preview(
        gettext("Five solitaire games with two decks"),
        gettext(
            "Compare five related patience games, read their rules, and play them free: %(games)s."
        )
        % {"games": ", ".join(variant.name for variant in VARIANTS.values())},
        image="games",
    )
    others_first = sorted(VARIANTS.values(), key=lambda variant: variant == IRMGARD)
    games = [
        (each, TEXTS[each.id].summary, rules_path(each), picture.of_layout(first_position(each)))
        for each in others_first
    ]
    return render_public(request, "games/rules/variants.html", preview, "/games", {"games": games})
