"""Every route, as each kind of caller. access.txt holds the answers."""

from collections import defaultdict
from contextlib import contextmanager
from uuid import uuid4

import pytest
from django.db import transaction
from django.urls import URLResolver, resolve
from django.urls.resolvers import RoutePattern
from rest_framework.views import APIView
from websockets import InvalidStatus

from accounts.models import Token, User
from games.models import Analysis, CoachReport, Game, Result, Seat
from games.ws import routing
from tests.security.routes import ROLES, filled, routes, table

REQUESTS = [row for row in table() if row.method != "SOCKET"]
SOCKETS = [row for row in table() if row.method == "SOCKET"]
ANY_IDS = defaultdict(uuid4, token=1)
FORM = {"label": "another", "detail": "Too quick.", "private": "on", "bot": "on", "post": "yes"}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def ask(world, role, method, path, *, csrf=True):
    tab, path = world.callers[role].other_tab(), path.format_map(world.ids)
    send = getattr(tab.client, method.lower())
    headers = {"X-CSRFToken": tab.token} if csrf else {}
    if method == "GET":
        return send(path)
    if path.startswith("/api/"):
        moves = {"seq": world.seq, "moves": ["undo"], "hints": 1}
        return send(path, moves, content_type="application/json", headers=headers)
    return send(path, FORM, headers=headers)


def outcome(response):
    to_sign_in = response.get("Location", "").startswith(("/accounts/login/", "/admin/login/"))
    return "login" if to_sign_in else str(response.status_code)


def belongings():
    ada = User.objects.filter(username="ada")
    ways = {Token: "account", Game: "player", Result: "player", Seat: "player"}
    ways |= {Analysis: "game__player", CoachReport: "player"}
    owned = [model.objects.filter(**{f"{way}__in": ada}) for model, way in ways.items()]
    return [list(rows.order_by("pk").values()) for rows in (ada, *owned)]


def test_the_table_has_every_route():
    tried = {(row.method, resolve(row.path.format_map(ANY_IDS)).route) for row in REQUESTS}
    untried = {route for route, _ in routes()} - {route for _, route in tried}
    assert {route for route in untried if not route.startswith("admin/")} == set()
    api = {
        (method, route)
        for route, view in routes()
        if issubclass(kind := getattr(view, "cls", object), APIView)
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE")
        if hasattr(kind, method.lower())
    }
    assert api
    assert api - tried == set()


def test_the_table_has_every_socket():
    resolver = URLResolver(RoutePattern("/"), routing.routes)
    tried = {resolver.resolve(row.path.format_map(ANY_IDS)).route for row in SOCKETS}
    assert tried == {route for route in routing.SOCKETS if route}


@pytest.mark.parametrize("role", ROLES)
def test_each_request_gets_its_answer(world, role):
    before, outcomes = belongings(), {}
    for method, path, _ in REQUESTS:
        with undone():
            response = ask(world, role, method, path)
            assert role == "owner" or method == "GET" or belongings() == before, path
        outcomes[method, path] = outcome(response)
        assert response.streaming or world.sealed_seed not in response.text, path
        assert "default-src 'self'" in response["Content-Security-Policy"], path
        assert "unsafe" not in response["Content-Security-Policy"], path
    assert outcomes == {(row.method, row.path): row.outcomes[role] for row in REQUESTS}


def test_each_socket_gets_its_answer(transactional_db, world, open_socket):
    def status(role, path):
        try:
            # The fixture's addresses start at /ws/.
            open_socket(world.callers[role], path.format_map(world.ids).removeprefix("/ws/"))
        except InvalidStatus as refusal:
            return str(refusal.response.status_code)
        return "101"

    outcomes = {row.path: {role: status(role, row.path) for role in ROLES} for row in SOCKETS}
    assert outcomes == {row.path: row.outcomes for row in SOCKETS}


@pytest.mark.parametrize("method", ["HEAD", "OPTIONS", "PUT"])
def test_a_method_that_no_route_expects_breaks_none(world, method):
    for path in {row.path for row in REQUESTS}:
        with undone():
            assert ask(world, "owner", method, path).status_code < 500, path


@pytest.mark.parametrize("role", ["stranger", "owner"])
def test_nothing_changes_without_the_csrf_token(world, role):
    for method, path, _ in REQUESTS:
        if method != "GET":
            assert ask(world, role, method, path, csrf=False).status_code == 403, path


def test_every_route_of_the_admin_is_for_staff_alone(world):
    paths = {filled(route, "games") for route, _ in routes() if route.startswith("admin/")}
    # Anybody may ask to sign in or out.
    paths -= {"/admin/login/", "/admin/logout/"}
    assert len(paths) > 50
    for role, caller in world.callers.items():
        turned_away = {path for path in paths if outcome(caller.client.get(path)) == "login"}
        assert turned_away == (set() if role == "staff" else paths), role
