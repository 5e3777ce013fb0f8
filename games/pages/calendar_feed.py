from datetime import UTC, date, datetime, timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from icalendar import Calendar, Event

from games.addresses import local_address
from games.pages.decorators import page

FIRST_DAY = date(2026, 1, 1)


@page
def daily_feed(request: HttpRequest) -> HttpResponse:
    """One event that repeats, so the feed never changes and holds nothing about any player."""
    address = request.build_absolute_uri(local_address("/daily"))
    event = Event(summary=gettext("The Irmgard daily"), transp="TRANSPARENT")
    event.add("uid", f"daily@{request.get_host()}")
    event.add("dtstamp", datetime.combine(FIRST_DAY, datetime.min.time(), UTC))
    event.add("dtstart", FIRST_DAY)
    event.add("dtend", FIRST_DAY + timedelta(days=1))
    event.add("rrule", {"freq": "daily"})
    event.add("url", address)
    event.add("description", address)
    calendar = Calendar(prodid="-//Irmgard//Daily//EN", version="2.0")
    calendar.add("x-wr-calname", gettext("The Irmgard daily"))
    calendar.add_component(event)
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")
