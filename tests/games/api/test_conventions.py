import json
from datetime import timedelta

import jsonschema
import pytest
from django.test import Client

from accounts.models import User
from games.puzzles.shipped import shipped
from tests.players import banking, refusal
from tests.standings import catch_up


@pytest.mark.parametrize("route", ["games", "daily/play"])
def test_a_post_needs_the_csrf_token_even_from_a_stranger(ada, visitor, route):
    for player in (ada, visitor):
        response = player.client.post(f"/api/v1/{route}", {}, "application/json")
        assert refusal(response) == (403, "forbidden")
    assert User.objects.count() == 1


def test_every_error_has_a_code_and_detail(visitor):
    assert refusal(visitor.get("nothing")) == (404, "not_found")
    assert refusal(visitor.get("me/")) == (404, "not_found")
    assert refusal(visitor.get("games/7")) == (404, "not_found")
    assert refusal(visitor.get("daily/play")) == (405, "method_not_allowed")


def test_answers_are_json_and_never_cached(db):
    response = Client().get("/api/v1/me", headers={"Accept": "text/html"})
    assert response["Content-Type"] == "application/json"
    assert "no-store" in response["Cache-Control"]


def strict(schema):
    """OpenAPI 3.0 as JSON Schema, with no field left undescribed."""
    if isinstance(schema, list):
        return list(map(strict, schema))
    if not isinstance(schema, dict):
        return schema
    schema = {key: strict(value) for key, value in schema.items()}
    if "properties" in schema:
        schema["additionalProperties"] = False
    return {"anyOf": [schema, {"type": "null"}]} if schema.get("nullable") else schema


def test_the_schema_describes_every_answer(ada, bob, daily, clock):
    game = ada.play(ada.start_daily(), daily[1])
    bob.play(bob.start_daily(), banking(daily[1], 1))
    day = game["topic"].removeprefix("daily.")
    clock.shift(timedelta(days=1))
    values = {"game_id": game["id"], "day": day, "variant": "irmgard", "seed": daily[0]}
    values["key"] = ada.post(f"games/{game['id']}/watch").json()["key"]
    values["race_id"] = race = ada.post("races/now").json()["id"]
    clock.shift(10)
    for action in ("play", "leave"):
        ada.post(f"races/{race}/{action}")
    values["circle_id"] = ada.submit("/circles", name="Family").url.rpartition("/")[2]
    values |= {"seat": 9, "month": day[:7], "puzzle_id": shipped()[0].id}
    catch_up()
    ada.post(f"games/{game['id']}/analysis")
    ada.post(f"games/{game['id']}/report")
    schema = strict(json.loads(ada.get("schema").content))
    readable = {path: item["get"] for path, item in schema["paths"].items() if "get" in item}
    assert len(readable) >= 12
    for path, operation in readable.items():
        shape = operation["responses"]["200"]["content"]["application/json"]["schema"]
        answer = ada.client.get(path.format(**values)).json()
        jsonschema.validate(answer, shape | {"components": schema["components"]})
