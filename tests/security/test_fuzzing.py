"""Whatever is sent gets an answer or a named refusal, and a refusal changes nothing."""

import json
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from websockets import ConnectionClosed

from games.engine.notation import UNDO, WELL_FORMED, format_move, parse_move
from games.engine.seeds import MAX_SEED, parse_deal
from games.play.batches import MAX_ELAPSED, MAX_MOVES, decode_object, parse_batch
from games.play.refusals import Refusal
from tests.players import refusal
from tests.security.routes import filled, routes

MESSAGE_TOO_BIG = 1009

# Unlike Hypothesis's own text, this includes the lone surrogates that JSON can spell.
texts = st.text(st.characters() | st.sampled_from("\0\ud800%'\\²٣"), max_size=30)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
moves = st.from_regex(WELL_FORMED, fullmatch=True) | st.sampled_from(["deal", UNDO])
near_moves = st.text("adejklnou*0123３ \n", max_size=5)
seeds = st.text("0123456789 ,.'-_#ms０²", max_size=25) | texts


def objects(**fields):
    """Mostly the right shape, so that the later checks are reached too."""
    loose = {name: right | values for name, right in fields.items()}
    return st.fixed_dictionaries(fields) | st.fixed_dictionaries({}, optional=loose)


batches = objects(
    type=st.sampled_from(["moves", "ping"]),
    seq=st.integers(0, 2) | st.integers(),
    moves=st.lists(moves, min_size=1, max_size=3) | st.lists(moves | near_moves, max_size=3),
    elapsed=st.floats(0, 100) | st.floats(),
    ref=values,
)


def strict_json(text):
    return json.loads(text, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))


@given(st.integers(1, MAX_SEED), st.sampled_from(", .'_"), st.sampled_from(["{}", " #{}\n", "{}."]))
def test_a_seed_survives_the_ways_of_writing_it(seed, separator, dress):
    assert parse_deal(dress.format(f"{seed:,}".replace(",", separator)))[1] == str(seed)


@given(near_moves | moves | texts)
def test_any_text_is_its_own_move_or_not_a_move(text):
    try:
        move = parse_move(text)
    except ValueError as error:
        assert str(error).startswith("Not a move")  # noqa: PT017
    else:
        assert format_move(move) == text


@settings(max_examples=200)
@given(st.binary() | (batches | values).map(lambda value: json.dumps(value).encode()))
@example(b"[" * 60_000)
@example(b'{"seq": %s}' % (b"9" * 5000))
def test_any_bytes_are_a_sound_batch_or_refused(raw):
    with suppress(Refusal):
        batch = parse_batch(decode_object(raw))
        assert type(batch.seq) is int
        assert batch.seq >= 0
        assert 1 <= len(batch.moves) <= MAX_MOVES
        assert all(move == UNDO or parse_move(move) for move in batch.moves)
        assert 0 <= (batch.elapsed or 0) <= MAX_ELAPSED


def test_any_request_for_a_game_starts_one_or_names_its_fault(ada):
    ids = st.none() | st.uuids().map(str)

    @settings(max_examples=60)
    @given(objects(seed=seeds, variant=st.just("gypsy"), id=ids, fork_of=ids, age=st.integers(0)))
    def check(body):
        response = ada.post("games", body)
        assert response.status_code in (200, 201) or refusal(response)[0] in (400, 404, 409)

    check()


def test_any_batch_is_stored_whole_or_not_at_all(ada):
    @settings(max_examples=40)
    @given(batches)
    @example({"seq": 2**64, "moves": ["deal"]})
    @example({"seq": 0, "moves": ["deal", "jj13"]})
    @example({"seq": 0, "moves": ["deal", UNDO]})
    def check(batch):
        game = ada.start()
        response = ada.post(f"games/{game['id']}/moves", batch)
        stored = response.status_code == 200
        assert stored or refusal(response)[0] in (400, 409, 422)
        assert ada.log(game) == (batch["moves"] if stored else [])

    check()


def test_any_frame_gets_one_answer_on_a_socket_that_stays_open(transactional_db, ada, open_socket):
    tab = open_socket(ada, f"games/{ada.start()['id']}")

    @given(st.binary() | st.text() | (batches | values).map(json.dumps))
    @example('{"type": "ping", "ref": NaN}')
    @example('{"type": "ping", "ref": 1e999}')
    def check(frame):
        tab.connection.send(frame)
        answer = strict_json(tab.connection.recv(20))
        assert answer["type"] in ("pong", "error") or answer["ack"]
        assert tab.ask({"type": "ping", "ref": "next"})["ref"] == "next"

    check()
    # Around the depth at which Python gives up, a value can be read but not written.
    for depth in range(900, 1000):
        tab.connection.send(f'{{"type": "ping", "ref": {"[" * depth}{"]" * depth}}}')
        assert tab.connection.recv(20)


def test_a_frame_far_past_the_limit_ends_its_socket(transactional_db, ada, open_socket):
    tab = open_socket(ada, f"games/{ada.start()['id']}")
    with pytest.raises(ConnectionClosed) as closed:
        tab.ask(" " * (2**20 + 1))
    assert closed.value.rcvd is None or closed.value.rcvd.code == MESSAGE_TOO_BIG


def test_no_address_or_query_breaks_a_page(ada):
    ours = [route for route, _ in routes() if not route.startswith(("admin/", "accounts/"))]
    paths = [route for route in ours if "<str:" in route or "<int:" in route]
    queried = ["/api/v1/me/games", "/api/v1/daily", "/api/v1/daily/today/leaderboard"]
    queried += ["/players/ada", f"/api/v1/games/{ada.start()['id']}/moves"]

    @settings(max_examples=4)
    @given(seeds)
    @example("\0")
    @example("9" * 30)
    @example("0001-01-01")
    @example("9999-12")
    def check(text):
        typed = quote(text, safe="", errors="surrogatepass")
        addresses = [filled(path.replace("<str:variant>/", "gypsy/"), typed) for path in paths]
        for name in ("seed", "page", "from", "month", "variant"):
            addresses += [f"{path}?{name}={typed}" for path in queried]
        for address in addresses:
            assert ada.client.get(address).status_code < 500, address

    check()
