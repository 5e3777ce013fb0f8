from accounts.models import User
from games import models
from games.moderation import rulings
from tests.simulation.steps.common import pick


def _rule(site, act, subject):
    act(subject, moderator=site.moderator, reason="It looked wrong.")
    site.has_just_ruled = True


def ban(site, who, *_):
    person = pick((person for person in site.model.present if not person.status.banned), who)
    _rule(site, rulings.ban, User.objects.get(pk=person.id))
    site.model.ban(person)


def remove_result(site, _, which, __):
    game = pick((game for game in site.model.games if game.log and not game.removed), which)
    _rule(site, rulings.remove_result, models.Game.objects.get(pk=game.id))
    game.removed = True


def void_daily(site, _, which, __):
    daily = pick((daily for daily in site.model.dailies if not daily.void), which)
    _rule(site, rulings.void_daily, models.Daily.objects.get(day=daily.day))
    daily.void = True


def undo_ruling(site, _, which, __):
    model = site.model
    ruling = pick(models.Ruling.objects.filter(undone_at=None).order_by("pk"), which)
    _rule(site, rulings.undo, ruling)
    if ruling.game:
        next(game for game in model.games if game.id == str(ruling.game_id)).removed = False
    elif ruling.daily:
        next(daily for daily in model.dailies if daily.day == ruling.daily.day).void = False
    else:
        person = next(person for person in model.people if person.id == str(ruling.player_id))
        person.change(model.now, banned=False)
