from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html

from games.models import Game


def link_to(record: Model | None) -> str | None:
    if record is None:
        return None
    page = f"admin:{record._meta.app_label}_{record._meta.model_name}_change"
    return format_html('<a href="{}">{}</a>', reverse(page, args=[record.pk]), record)


def replay_link(game: Game) -> str:
    if game.is_sealed:
        return f"Opens {game.deal.sealed_until:%d %b, %H:%M} UTC"
    return format_html('<a href="/replays/{}">Replay</a>', game.pk)
