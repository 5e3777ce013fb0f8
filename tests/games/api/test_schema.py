import json
import re

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from games.api.urls import urlpatterns
from games.puzzles.shipped import shipped
from tests.people import bearer, make_token

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 8


def test_it_describes_every_route_and_method(visitor):
    paths = json.loads(visitor.get("schema").content)["paths"]
    served = {
        ("/api/v1/" + re.sub(r"<\w+:(\w+)>", r"{\1}", str(route.pattern)), method)
        for route in urlpatterns
        for method in ("get", "post", "put", "patch", "delete")
        if hasattr(route.callback.cls, method) and str(route.pattern) not in ("schema", "docs")
    }
    assert {(path, method) for path, item in paths.items() for method in item} == served
    for path, method in served:
        assert paths[path][method]["description"]
        assert {"4XX", "5XX"} < set(paths[path][method]["responses"])


def test_schemathesis_finds_no_server_error_and_no_undescribed_answer(host, ada, spare):
    """Random ids would all get 404, so the paths name a real game, race and deal."""
    game = ada.play(ada.start("1"), ["i*"])["id"]
    real = {"game_id": game, "race_id": ada.post("races").json()["id"]}
    real |= {"key": ada.post(f"games/{game}/watch").json()["key"]}
    real |= {"day": "today", "variant": "irmgard", "seed": "1"}
    real |= {"puzzle_id": shipped()[0].id, "mistake_id": "0" * 16}
    real |= {"circle_id": ada.submit("/circles", name="Family").url.split("/")[-1]}
    real |= {"month": "current", "seat": 1}
    schema = schemathesis.openapi.from_dict(json.loads(ada.get("schema").content))
    headers, statuses = bearer(make_token(ada)), []

    @settings(
        max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(data=st.data())
    def exercise(operation, session, data):
        modes = schemathesis.GenerationMode
        mode = data.draw(st.sampled_from([modes.POSITIVE, modes.NEGATIVE]))
        case = data.draw(operation.as_strategy(generation_mode=mode))
        for name in case.path_parameters or {}:
            if mode == modes.POSITIVE or name.endswith("_id"):
                case.path_parameters[name] = real[name]
        response = case.call(f"http://{host}", session=session, headers=headers)
        case.validate_response(response, checks=CHECKS)
        statuses.append(response.status_code)

    with requests.Session() as session:
        session.trust_env = False
        for operation in schema.get_all_operations():
            exercise(operation.ok(), session)
    assert {200, 201, 400, 404, 409} <= set(statuses)
