"""Generated requests for every route, and generated files for both readers."""

import json
from contextlib import suppress
from urllib.parse import quote

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.decks.deck_set import export
from app.decks.errors import BadDecks
from app.decks.reader import read
from app.records import record
from app.strategy.review import analysis
from app.web.app import ROUTERS
from app.web.routes import start
from tests.support.forked import ForkedServer
from tests.support.games import DECKS, worked
from tests.support.player import Player
from tests.support.staged import staged

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
ROUTES = [
    (method, route.path)
    for route in (route for router in (*ROUTERS, start.router) for route in router.routes)
    for method in sorted(getattr(route, "methods", ()))
]
FIELDS = """game turn side card text name opponent hints link endpoint p256dh auth password
    page press send level builtin lacks_decks rules step menu
    kept_decks decks phase before revision seen watch waiting lang theme v"""
HEADERS = """accept-language accept-encoding cookie origin host hx-request page-language
    content-type x-forwarded-for x-forwarded-host x-forwarded-proto
    x-forwarded-port x-forwarded-prefix"""
ODD = ["", "\0", "\n", "{ $x }", "9" * 30]
ODD += ["0", "1", "2", "-1", "²", "%", "[", "../..", "american", "british", "hard", "powder", "A01"]
values = st.sampled_from(ODD) | st.text(max_size=20)
fields = st.dictionaries(
    st.sampled_from(FIELDS.split()), values | st.lists(values, max_size=4), max_size=5
)
header_values = st.sampled_from(
    [
        b"[::]",
        b"[1]:99999",
        b"a:1:2",
        b"https",
        b"http://[",
        b"x" * 3000,
        b"multipart/form-data",
        b"multipart/form-data; boundary=a",
    ]
) | st.text("".join(map(chr, [*range(33, 127), *range(161, 256)])), max_size=20).map(
    lambda text: text.encode("latin-1")
)
headers = st.dictionaries(st.sampled_from(HEADERS.split()), header_values, max_size=3)
PART = b'--a\r\nContent-Disposition: form-data; name="name"\r\n\r\n'
bodies = st.binary(max_size=40) | st.sampled_from(
    [PART, PART + b"\\ud800\r\n--a--", b"--a\r\n\r\n"]
)


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("fuzzed"), push_services="none") as server:
        playing, over = staged(server, 6)[0], staged(server)[0]
        yield (
            server,
            {"playing": playing, "over": over, "stranger": Player(server.url, room=playing.room)},
        )


@pytest.mark.parametrize("path", [path for method, path in ROUTES if method == "POST"])
def test_another_site_can_neither_post_anything_nor_replace_the_cookie(target, path):
    _, players = target
    before = players["playing"].html()
    for sender in (players["playing"], Player(players["playing"].url)):
        answer = sender.http.post(
            path.format(room=players["playing"].room_id),
            data={"text": "Hi"},
            headers={"origin": "https://example.com"},
        )
        assert (answer.status_code, answer.headers.get("set-cookie")) == (403, None)
        assert "another site" in answer.text
    assert players["playing"].html() == before


@pytest.mark.slow
@pytest.mark.parametrize(("method", "path"), ROUTES)
@settings(seeded, max_examples=20)
@given(data=st.data(), who=st.sampled_from(["playing", "over", "stranger"]))
def test_no_request_is_an_error_or_changes_a_game(target, method, path, data, who):
    server, players = target
    player = players[who]
    game = (
        "SELECT * FROM moves WHERE room IN (?, ?)",
        players["playing"].room_id,
        players["over"].room_id,
    )
    before = server.query(*game)
    names = ("turn", "number", "name", "escaped", "key")
    parts = {name: quote(data.draw(values), safe="") for name in names}
    room = data.draw(st.sampled_from([player.room_id] * 4 + ["nowhere", "%00"]))
    address = path.replace(":path", "").replace("%", "%25").replace("#", "%23")
    address = address.format(room=room, **parts)
    body = data.draw(
        st.builds(dict, data=fields)
        | st.builds(dict, content=bodies)
        | st.builds(dict, data=fields, files=st.builds(dict, decks=bodies))
    )
    cookies = httpx.Cookies(player.http.cookies)
    answer = player.http.request(
        method,
        address,
        params=data.draw(fields),
        headers=data.draw(headers),
        **body if method == "POST" else {},
    )
    player.http.cookies = cookies
    assert answer.status_code < 500, server.log
    assert server.query(*game) == before


def edited(sample, pieces):
    """The sample, with a few stretches replaced."""

    def apply(edits):
        data = sample
        for place, length, piece in edits:
            data = data[:place] + piece + data[place + length :]
        return data

    edit = st.tuples(
        st.integers(0, len(sample)),
        st.integers(0, 12),
        st.sampled_from(pieces) | st.binary(max_size=4),
    )
    return st.lists(edit, min_size=1, max_size=4).map(apply)


@settings(seeded, max_examples=250)
@given(data=st.data(), encoding=st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_a_deck_file_reads_and_round_trips_or_has_faults_in_both_languages(data, encoding):
    sample = (DECKS / "spanish.csv").read_text().encode(encoding)
    pieces = [b"sep=\n", b"sep= \n", b";0", b"Total", *(bytes([one]) for one in b"\";,\n\r\0=' ")]
    try:
        deck_set = read(data.draw(edited(sample, pieces) | st.binary())).deck_set
    except BadDecks as error:
        assert all(fault.tell("en") != fault.tell("es") for fault in error.faults)
    else:
        assert (
            read(export(deck_set, "es", "\t").encode("utf-16")).deck_set.to_json()
            == deck_set.to_json()
        )


RECORD = {key: value for key, value in worked("ten-card-decks").items() if "expect" not in key}
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | values | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(values, inner, max_size=3),
    max_leaves=4,
)


def replaced(value, data):
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 5)) == 0:
        return data.draw(anything)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = replaced(value[key], data)
    return changed


@settings(seeded, max_examples=250)
@given(data=st.data(), by_bytes=st.booleans())
def test_a_record_replays_or_is_refused(data, by_bytes):
    if by_bytes:
        file = data.draw(
            edited(json.dumps(RECORD).encode(), [b"[" * 5000, b"9" * 5000, b'"', b"null"])
        )
    else:
        file = json.dumps(replaced(RECORD, data)).encode()
    with suppress(record.BadRecord):
        game = record.read(file).replay()
        assert len(list(analysis.analyse(game))) == len(game.reveals)
