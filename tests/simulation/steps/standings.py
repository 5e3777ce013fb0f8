from games import models
from tests.simulation.records import Circle
from tests.simulation.steps.common import pick, submit, with_account
from tests.standings import catch_up


def make_circle(site, who, *_):
    browser, name = with_account(site, who), f"Circle {next(site.numbers)}"
    request = submit(browser, "/circles", name=name)
    made = models.Circle.objects.get(name=name)
    site.model.circles.append(Circle(str(made.pk), browser.person, [browser.person]))
    return request


def join_circle(site, who, which, _):
    browser, circle = with_account(site, who), pick(site.model.circles, which)
    if browser.person not in circle.members:
        circle.members.append(browser.person)
        if circle.owner.status.banned:
            circle.owner = circle.shown_members[0]
    return submit(browser, f"/circles/join/{models.Circle.objects.get(pk=circle.id).invitation}")


def change_circle(site, who, which, what):
    browser = with_account(site, who)
    circle = pick((c for c in site.model.circles if browser.person in c.members), which)
    action = ("leave", "remove", "hand_over", "delete")[what % 4]
    member = pick(circle.shown_members, which)
    row = models.Membership.objects.get(circle=circle.id, player=member.id)
    request = submit(browser, f"/circles/{circle.id}/change", action=action, member=row.pk)
    if action == "leave":
        site.model.leave_circle(circle, browser.person)
    elif circle.owner is browser.person:
        if action == "hand_over":
            circle.owner = member
        elif action == "delete":
            site.model.circles.remove(circle)
        elif member is not browser.person:
            circle.members.remove(member)
    return request


def update_ratings(site, *_):
    catch_up()
    site.rated_at = site.model.now
