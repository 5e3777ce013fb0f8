from accounts.models import User
from games.models import Entry, Game, Result
from tests.people import act, appoint
from tests.players import Player, banking, standings


def found(staff, page, query):
    return staff.client.get(f"/admin/{page}/", {"q": query}).context["cl"].result_count


def test_players_games_and_dailies_can_be_searched(staff, ada, bob, daily):
    game = ada.play(ada.start("1"), ["i*"])
    bob.start_daily()
    assert found(staff, "accounts/user", "AD") == 1
    for query in ("ada", game["id"], "#ms001", "2025-03-10"):
        assert found(staff, "games/game", query) == 1
    assert found(staff, "games/result", "ada") == 2
    assert [found(staff, "games/daily", query) for query in ("2025-03", "2025-04")] == [1, 0]
    ada_id = ada.get("me").json()["id"]
    assert game["id"] in staff.client.get(f"/admin/games/game/?player__id__exact={ada_id}").text
    assert staff.client.get(f"/admin/accounts/user/{ada_id}/change/").status_code == 200


def test_a_game_shows_its_log_and_position_and_cannot_be_changed(staff, ada):
    game = ada.play(ada.start("1"), ["ce", "deal", "undo"])
    page = f"/admin/games/game/{game['id']}"
    text = staff.client.get(f"{page}/change/").text
    assert all(f"<td>{cell}</td>" in text for cell in ("ce", "deal", "undo", "KD QC"))
    assert staff.submit(f"{page}/change/", seq=0).status_code == 403
    assert staff.submit(f"{page}/delete/", post="yes").status_code == 403
    assert Entry.objects.count() == 3


def test_a_ban_ends_play_and_listing_until_it_is_lifted(staff, ada, daily):
    ada_id = ada.get("me").json()["id"]
    game = ada.play(ada.start_daily(), banking(daily[1], 1))
    act(staff, "accounts/user", "ban", ada_id)
    assert staff.daily_board()["count"] == 0
    assert ada.send(game, ["deal"]).status_code == 404
    assert Player().sign_in("ada").name is None
    act(staff, "accounts/user", "lift_ban", ada_id)
    assert standings(staff.daily_board()) == [("ada", 1, game["seq"])]
    assert Player().sign_in("ada").name == "ada"


def test_a_removed_result_gives_way_to_the_next_best_until_restored(staff, ada):
    ada.play(ada.start("1"), ["ce", "i*"])
    best = ada.play(ada.start("1"), ["i*"])
    act(staff, "games/result", "remove_results", Result.objects.filter(game=best["id"])[0].pk)
    assert standings(ada.seed_board()) == [("ada", 1, 2)]
    assert ada.seed_board()["me"]["moves"] == 2
    act(staff, "games/game", "restore_results", best["id"])
    assert standings(ada.seed_board()) == [("ada", 1, 1)]


def test_playing_on_does_not_bring_a_removed_result_back(staff, ada):
    game = ada.play(ada.start("1"), ["i*"])
    act(staff, "games/game", "remove_results", game["id"])
    assert ada.play(game, ["deal", "c*"])["board"]["banked"] == 2
    assert ada.seed_board()["count"] == 0


def test_a_moderator_has_only_the_powers_given(staff, ada, bob):
    appoint("bob", "view_game", "change_user")
    act(bob, "games/game", "remove_results", ada.play(ada.start("1"), ["i*"])["id"])
    assert not Game.objects.get().removed
    root = User.objects.get(username="root")
    assert bob.submit(f"/admin/accounts/user/{root.pk}/password/").status_code == 403
    bob.submit(
        f"/admin/accounts/user/{ada.get('me').json()['id']}/change/",
        username="ada",
        is_superuser="on",
    )
    assert User.objects.filter(is_superuser=True).count() == 1


def test_a_player_cannot_open_the_admin(ada):
    assert ada.client.get("/admin/games/game/").status_code == 302
