"""No one visitor can freeze the server, fill it or lock others out. Each server has a cap."""

import os
import resource
import select
import socket
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from app.web.connections import MAX_FROM_ADDRESS, MAX_HEAD
from tests.support.forked import ForkedServer, cap
from tests.support.games import DECKS
from tests.support.player import Player, at_once, banner, seated
from tests.support.server import eventually

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
MB = 1024 * 1024
UPLOAD = (
    b"POST /rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 600000\r\n"
    b"Content-Type: multipart/form-data; boundary=a\r\n\r\n"
)


@pytest.fixture
def bounded(tmp_path):
    with ForkedServer(tmp_path, cap, address_limits="on") as server:
        yield server


@pytest.fixture
def opened():
    """Opens connections to a server, each of which sends some bytes and reads nothing."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))

    def open_some(server, count, data=b""):
        connections = []
        for _ in range(count):
            connection = socket.create_connection(("127.0.0.1", server.port), 20)
            connections.append(stack.enter_context(connection))
            with suppress(ConnectionError):
                connection.sendall(data)
        return connections

    with ExitStack() as stack:
        yield open_some


def ended(connections):
    poll = select.poll()
    for connection in connections:
        poll.register(connection, select.POLLRDHUP)
    return len(poll.poll(0))


def resident_mb(server):
    pages = int(Path(f"/proc/{server.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / MB


def still_plays(server):
    host, guest = seated(server.url)
    host.play_phase()
    guest.play_phase()
    return bool(host.page().select_one("#past-phases li"))


def test_a_flood_of_accents_is_refused_before_it_is_tidied(bounded):
    accents = "a" + "\u0301" * 60_000 + "\u0316" * 60_000
    cell = f"side,type,force,name\nbritish,troop,1,{accents}".encode()
    http = Player(bounded.url).http
    for _ in range(4):  # tidied, these would use up the server's CPU
        answer = http.post("/rooms", files={"name": (None, accents)})
        assert banner(answer) == "A name may have 40 characters, and that one has 120,001."
        assert "120,001 characters" in http.post("/rooms", files={"decks": ("d", cell)}).text
    assert http.post("/rooms", data={"name": "n\u0303" * 40 + " " * 300}).status_code == 303
    assert http.post("/rooms", data={"name": "Ana" + " " * 400}).status_code == 422


@pytest.mark.parametrize(
    "file",
    [
        b"side,type,force" + b",name" * 50_000,
        b"side,type,force,name" + b"," * 120_000 + b"\na,b" * 30_000,
    ],
    ids=["many names", "many columns and rows"],
)
def test_a_wide_deck_file_is_read_in_linear_time(bounded, file):
    assert Player(bounded.url).http.post("/rooms", files={"decks": ("d", file)}).status_code == 422


def test_headers_past_the_limit_are_refused_whether_or_not_they_end(bounded, opened):
    start = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"
    (fits,) = opened(bounded, 1, start + b"Cookie: " + b"a" * (MAX_HEAD - 100) + b"\r\n\r\n")
    assert fits.recv(12) == b"HTTP/1.1 200"
    for end in (b"\r\n", b""):
        (over,) = opened(bounded, 1, start + b"a: b\r\n" * (MAX_HEAD // 6) + end)
        assert over.recv(12) == b"HTTP/1.1 431"
    flood = opened(bounded, 1, start + b"a: b\r\n" * 220_000 + b"\r\n")
    eventually(lambda: ended(flood))
    assert bounded.log.count("over the limit of 32 KB") == 1


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (b"Cookie: a=" + b"a" * (MAX_HEAD - 300) + b"\r\n", b"101"),
        (b"a: b\r\n" * 200, b"101"),
        (b"Cookie: a=" + b"a" * MAX_HEAD + b"\r\n", b"431"),
    ],
    ids=["long", "many", "too long"],
)
def test_a_socket_has_the_same_limit_on_headers_as_a_page(server, players, opened, headers, status):
    handshake = (
        f"GET /r/{players[0].room_id}/live HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
    )
    (connection,) = opened(server, 1, handshake.encode() + headers + b"\r\n")
    assert connection.recv(12) == b"HTTP/1.1 " + status


@pytest.mark.slow
def test_refused_uploads_leave_no_memory_behind(tmp_path):
    with ForkedServer(tmp_path, cap) as server:
        http, sizes = Player(server.url).http, []
        for count in (100, 900):
            for number in range(count):
                file = b"PK\x03\x04" + bytes(260_000 + number % 2 * 10_000)
                assert http.post("/rooms", files={"decks": ("d", file)}).status_code in (413, 422)
            sizes.append(resident_mb(server))
    assert sizes[1] - sizes[0] < 40


@pytest.mark.slow
@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHo", UPLOAD], ids=["nothing", "head", "body"]
)
def test_idle_connections_make_way_for_players_when_files_run_out(tmp_path, opened, sent):
    with ForkedServer(tmp_path, partial(cap, files=1024)) as server:
        idle = opened(server, 1100, sent)
        assert still_plays(server)
        assert ended(idle) >= 1100 - 924
        assert "limit of 924 connections" in server.log


@pytest.mark.slow
def test_a_request_that_never_comes_is_given_up_but_a_proxys_idle_connection_is_kept(
    bounded, opened
):
    request = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
    kept, reused = opened(bounded, 2, request)
    for connection in (kept, reused):
        eventually(lambda connection=connection: connection.recv(9999).endswith(b"ok"))
    reused.sendall(request[:20])
    slow = [reused, *opened(bounded, 1), *opened(bounded, 1, request[:20])]
    eventually(lambda: ended(slow) == 3)
    kept.sendall(request)
    assert kept.recv(12) == b"HTTP/1.1 200"
    assert bounded.log.count("too slowly") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "dropped"),
    [
        ({"address_limits": "on", "trusted_proxies": "none"}, 50),
        ({"address_limits": "on"}, 0),
        ({"trusted_proxies": "none"}, 0),
    ],
    ids=["a visitor", "a trusted proxy", "limits off"],
)
def test_one_address_has_so_many_connections(tmp_path, opened, settings, dropped):
    with ForkedServer(tmp_path, cap, **settings) as server:
        idle = opened(server, MAX_FROM_ADDRESS + 49, UPLOAD)
        assert Player(server.url).http.get("/healthz").is_success
        assert ended(idle) == dropped


@pytest.mark.slow
def test_unfinished_uploads_are_bounded_and_an_ordinary_room_can_still_be_made(tmp_path, opened):
    with ForkedServer(tmp_path, cap) as server:
        opened(server, 2000, UPLOAD + b"x" * 590_000)
        assert still_plays(server)
        assert Player(server.url).make_room({"decks": ("d", (DECKS / "english.csv").read_bytes())})
        assert resident_mb(server) < 400


@pytest.mark.slow
def test_pipelined_requests_get_one_answer(bounded, opened):
    opened(bounded, 200, b"GET /rules HTTP/1.1\r\nHost: x\r\n\r\n" * 3000)
    assert still_plays(bounded)
    assert resident_mb(bounded) < 250
    (connection,) = opened(bounded, 1, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" * 2)
    assert connection.makefile("rb").read().count(b"HTTP/1.1 200") == 1


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused_in_the_players_language(players, chunked):
    body = b"text=" + b"x" * 40_000
    headers = {"accept-language": "es", "content-type": "application/x-www-form-urlencoded"}
    answer = players[0].http.post(
        f"{players[0].room}/chat", content=iter([body]) if chunked else body, headers=headers
    )
    assert (answer.status_code, "32 KB" in banner(answer)) == (413, True)
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert 'lang="es"' in answer.text


@pytest.mark.parametrize("to", ["/rooms", "/decks"])
def test_a_class_of_thirty_at_one_address_uploads_the_template_at_once(bounded, to):
    files = {"decks": ("d", Player(bounded.url).http.get("/decks.csv").content)}
    pupils = [Player(bounded.url).http for _ in range(30)]
    answers = at_once(
        *(lambda http=http: http.post(to, files=files, timeout=300) for http in pupils)
    )
    assert {answer.status_code for answer in answers} == {303}


def test_a_killed_worker_gives_a_page_and_the_next_job_works(own_server):
    def workers():
        tasks = Path(f"/proc/{own_server.process.pid}/task")
        children = "".join(map(Path.read_text, tasks.glob("*/children"))).split()
        with suppress(OSError):  # the backup's process comes and goes
            return [one for one in children if "anyio" in Path(f"/proc/{one}/cmdline").read_text()]

    def kill_the_worker():
        os.kill(int(eventually(workers)[0]), 9)

    http = Player(own_server.url).http
    answer, _ = at_once(lambda: http.post("/decks", data={"name": "Ana"}), kill_the_worker)
    assert (answer.status_code, "Try again" in banner(answer)) == (503, True)
    assert 'value="Ana"' in answer.text
    assert http.post("/decks").status_code == 303


def test_a_frame_that_is_not_utf8_is_one_line_in_the_log(own_server):
    host, _ = seated(own_server.url)
    with host.socket() as connection:
        connection.recv(20)
        connection.send(b"\xff", text=True)
        with pytest.raises(ConnectionClosed, match="1007"):
            connection.recv(20)
    assert host.form()
    assert len(own_server.log.splitlines()) == 3
