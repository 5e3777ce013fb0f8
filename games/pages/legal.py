from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext

from games.legal import published
from games.pages.decorators import page
from games.pages.metadata import render_public
from games.pages.previews import Preview


@page
def legal_notice(request: HttpRequest) -> HttpResponse:
    notice = published()
    if notice is None:
        raise Http404
    preview = Preview(
        gettext("Legal notice"), gettext("Who runs this site, and how to reach them.")
    )
    return render_public(request, "games/legal.html", preview, "/legal", {"notice": notice})
