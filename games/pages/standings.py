from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.decorators import signed_in
from games.daily import months
from games.pages.decorators import page
from games.pages.rating_graph import graph_of
from games.ratings.skill import SETTLED_AFTER
from games.ratings.tables import best_ratings, rating_of


@never_cache
@page
def month(request: HttpRequest, month: str = "current", number: int = 1) -> HttpResponse:
    shown, number = months.find_month(month), min(max(number, 1), 10**6)
    table = months.month_table(shown, signed_in(request), number)
    context = {
        "month": shown,
        "table": table,
        "months": months.months_with_dailies(),
        "previous": number - 1,
        "next": number + 1 if number * months.PAGE_SIZE < table["count"] else None,
    }
    return render(request, "games/month.html", context)


@never_cache
@page
def ratings(request: HttpRequest) -> HttpResponse:
    own = rating_of(signed_in(request))
    context = {
        "best": best_ratings()["results"],
        "rating": own,
        "graph": graph_of(own),
        "settled_after": SETTLED_AFTER,
    }
    return render(request, "games/ratings.html", context)
