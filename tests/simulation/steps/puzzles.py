from games.puzzles.shipped import shipped
from tests.puzzles import solution
from tests.simulation.steps.common import anybody, pick, post


def try_a_puzzle(site, who, which, outcome):
    browser, problem, solves = anybody(site, who), shipped()[which % 3], outcome % 2 == 0
    body = {"moves": solution(problem) if solves else []}
    answer, request = post(site, browser, f"puzzles/{problem.id}/attempts", body)
    tries = site.note_new_player(browser).first_tries
    assert (answer["solved"], answer["change"] is None) == (solves, problem.id in tries)
    tries.setdefault(problem.id, solves)
    return request


def correct_a_mistake(site, who, which, _):
    browser = pick((b for b in site.playing if site.model.open_mistakes(b.person)), who)
    mistake = pick(site.read("me/mistakes", browser)["results"], which)
    browser.person.corrected.add(mistake["seed"])
    return post(site, browser, f"me/mistakes/{mistake['id']}/correction")[1]


def rush(site, who, _, score):
    browser = anybody(site, who)
    attempts = [{"puzzle": each.id, "moves": solution(each)} for each in shipped()[:score]]
    _, request = post(site, browser, "me/rushes", {"attempts": attempts})
    person = site.note_new_player(browser)
    person.best_rush = max(person.best_rush, score)
    return request
