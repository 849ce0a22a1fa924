"""Headers, addresses, the password and the limits."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from app.engine.errors import Refused
from app.web.request import limits
from tests.support.forked import ForkedServer
from tests.support.player import Player, banner, find_form, play_out, seated, soup
from tests.support.server import eventually

FORWARDED = {"x-forwarded-proto": "https", "x-forwarded-host": "games.example:8443"}


def invitation(player, **headers):
    page = soup(player.http.get(f"/r/{player.room_id}", headers=headers).text)
    return page.select_one("#lobby textarea").text.removesuffix(f"/r/{player.room_id}")


def test_a_room_is_neither_cached_indexed_nor_framed(players):
    headers = players[0].http.get(players[0].room).headers
    policy = headers["content-security-policy"]
    assert (headers["cache-control"], headers["x-robots-tag"]) == ("no-store", "noindex")
    assert all(part in policy for part in ("default-src 'none'", "frame-ancestors 'none'"))
    assert "unsafe" not in policy
    assert "x-robots-tag" not in players[0].http.get("/rules").headers


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/site.css", "/1775.json", "/healthz"])
def test_no_answer_is_sniffed_framed_or_tells_other_sites_its_address(server, path):
    headers = Player(server.url).http.get(path).headers
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "strict-origin"
    assert headers["x-frame-options"] == "DENY"
    assert headers["cross-origin-opener-policy"] == "same-origin"


@pytest.mark.parametrize(
    ("headers", "link"),
    [
        (FORWARDED, "https://games.example:8443"),
        ({"host": "games.example", "x-forwarded-port": "8080"}, "http://games.example:8080"),
        (FORWARDED | {"x-forwarded-prefix": "/hill/"}, "https://games.example:8443/hill"),
        (FORWARDED | {"x-forwarded-prefix": "//example.com"}, "https://games.example:8443"),
        ({"host": '"><b>'}, "http://localhost"),
        ({"host": "pi.local", "x-forwarded-for": "fe80::1%eth0"}, "http://pi.local"),
        ({"host": "[:::]:1"}, "http://[:::]:1"),
    ],
)
def test_an_ordinary_proxy_needs_no_setting(server, headers, link):
    assert invitation(Player(server.url).make_room(), **headers) == link


def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path):
    with ForkedServer(tmp_path, trusted_proxies="10.0.0.0/8", address_limits="on") as server:
        host = Player(server.url).make_room()
        assert invitation(host, **FORWARDED) == server.url
        answers = [
            host.http.post("/rooms", headers={"x-forwarded-for": f"203.0.113.{n}"})
            for n in range(200)
        ]
        assert answers[-1].status_code == 429
        assert server.log.count("name it in BUNKER_HILL_TRUSTED_PROXIES") == 1


@pytest.mark.parametrize("sign", [{"host": "games.example"}, {"x-forwarded-proto": "https"}])
def test_the_log_names_a_proxy_that_does_not_say_who_its_visitors_are(own_server, sign):
    http = Player(own_server.url).http
    http.get("/")
    http.get("/", headers=sign | {"x-forwarded-for": "203.0.113.9"})
    assert "WARNING" not in own_server.log
    http.get("/", headers=sign)
    assert "does not set X-Forwarded-For" in own_server.log


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("https://games.example", 303),
        ("https://games.example:8443", 403),
        ("http://games.example", 403),
    ],
)
@pytest.mark.parametrize("host", ["games.example", "Games.Example:443"])
def test_another_port_or_scheme_of_our_host_name_is_another_site(server, host, origin, status):
    headers = {"host": host, "x-forwarded-proto": "https", "origin": origin}
    assert Player(server.url).http.post("/rooms", headers=headers).status_code == status


def test_a_seat_taken_by_https_is_safe_from_a_cookie_set_by_http(server):
    def visit(cookie):
        return Player(server.url, room=host.room, cookie=cookie, **FORWARDED)

    host, _ = seated(server.url)
    token = host.http.cookies["bunker_hill"]
    renewed = visit(f"bunker_hill={token}").http.get(host.room).headers["set-cookie"]
    assert renewed.startswith(f"__Host-bunker_hill={token};") and "Secure" in renewed
    assert (
        visit(f"__Host-bunker_hill={token}; bunker_hill={'x' * 43}").form().cards
        == host.form().cards
    )


def test_the_public_address_wins_with_its_sub_path_on_or_off(tmp_path):
    with ForkedServer(tmp_path, public_url="https://example.org/hill/") as server:
        player = Player(server.url)
        for path in ("/rooms", "/hill/rooms"):
            answer = player.http.post(path, headers={"origin": "https://example.org"})
            assert answer.headers["location"].startswith("/hill/r/")
        assert "; Secure" in answer.headers["set-cookie"]
        player = Player(server.url, cookie="bunker_hill=" + "x" * 43).make_room()
        assert invitation(player, **FORWARDED) == "https://example.org/hill"
        assert player.http.get("/hill.").status_code == 200  # as a link that ends a sentence


@pytest.mark.slow
def test_a_password_guards_new_rooms_and_no_secret_is_logged(tmp_path):
    with ForkedServer(tmp_path, password="pólvora") as server:
        host = Player(server.url)
        assert soup(host.http.get("/").text).select_one("[type=password]")
        for path in ("/rooms", "/decks"):
            answer = host.http.post(path, data={"name": "Ana", "password": "powder"})
            assert (answer.status_code, "password is wrong" in banner(answer)) == (403, True)
            assert soup(answer.text).select_one("[name=name]")["value"] == "Ana"
        guest = Player(server.url).join(host.make_room(password="pólvora").room)
        with guest.socket(max_queue=None):
            play_out(host, guest)
        guest.submit("rematch")
        secrets = ["pólvora", host.room_id, host.record()["secret"], *host.http.cookies.values()]
        secrets += [key for (key,) in server.query("SELECT key FROM seats")]
    assert "A password is set" in server.log
    assert [secret for secret in secrets if secret in server.log] == []


def test_wrong_passwords_stop_only_checks_of_the_password_from_their_address(tmp_path):
    def guess(address, password):
        headers = {"x-forwarded-for": address}
        return host.http.post("/rooms", data={"password": password}, headers=headers).status_code

    with ForkedServer(tmp_path, password="right", address_limits="on") as server:
        host = Player(server.url, **{"x-forwarded-for": "203.0.113.9"})
        host.make_room(password="right", opponent="easy").submit("resign")
        # A proxy may add the port, which differs for each connection.
        answers = [guess(f"203.0.113.9:{50_000 + number}", "wrong") for number in range(201)]
        assert answers[:21] == [403] * 20 + [429]
        host.submit("rematch")
        assert guess("[2001:db8::9]:50001", "right") == 303


@pytest.fixture
def limited(tmp_path):
    with ForkedServer(tmp_path, address_limits="on") as server:
        yield server


@pytest.mark.slow
def test_new_games_are_limited_for_each_real_address(limited):
    def post(address, path="/rooms", **options):
        return http.post(path, headers={"x-forwarded-for": address}, **options)

    http = Player(limited.url, "es").http
    # What a client wrote before the proxy's own entry doesn't count, nor does IPv6's second half.
    answers = [post(f"198.51.100.{n}, 2001:db8::{n}") for n in range(201)]
    assert [answer.status_code for answer in answers] == [303] * 200 + [429]
    assert f"en {answers[-1].headers['retry-after']} segundos" in banner(answers[-1])
    assert post("203.0.113.1").status_code == 303
    answers = [post("203.0.113.1", "/decks", files={"decks": ("d", b"?")}) for _ in range(121)]
    assert [answer.status_code for answer in answers[-2:]] == [422, 429]


def test_the_limits_for_an_address_can_be_lifted(server):
    http = Player(server.url).http
    assert {http.post("/rooms").status_code for _ in range(201)} == {303}


def test_chat_is_limited_for_each_player_and_the_line_is_kept(own_server):
    host, guest = seated(own_server.url)
    answers = [host.post("chat", text=f"Line {number}") for number in range(31)]
    assert [answer.status_code for answer in answers] == [303] * 30 + [429]
    assert soup(answers[-1].text).select_one("[name=text]")["value"] == "Line 30"
    assert guest.post("chat", text="Slow down").status_code == 303
    assert find_form(soup(answers[-1].text), "exchange")


def opens(stack, player):
    try:
        return bool(stack.enter_context(player.socket()).recv(20))
    except ConnectionClosed as closed:
        assert (closed.rcvd.code, closed.rcvd.reason[:8]) == (4429, "Too many")
        return False


def test_spectators_cannot_crowd_a_player_out(limited):
    rooms = [seated(limited.url) for _ in range(3)]
    open_sockets = [Player(limited.url, room=host.room) for host, _ in rooms]
    with ExitStack() as stack:
        assert [opens(stack, open_sockets[0]) for _ in range(101)] == [True] * 100 + [False]
        assert all(opens(stack, open_sockets[1]) for _ in range(100))
        assert not opens(stack, open_sockets[2])
        assert [opens(stack, rooms[0][0]) for _ in range(17)] == [True] * 16 + [False]
        assert opens(stack, rooms[0][1])
    with ExitStack() as stack:
        eventually(lambda: opens(stack, open_sockets[0]))


def test_a_large_frame_ends_the_socket(players):
    with players[0].socket() as socket:
        socket.recv(20)
        socket.send("x" * 1025)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(20)


def test_a_limit_is_lifted_after_the_wait_that_it_names(monkeypatch):
    rate, now = limits.RateLimit(1, 30, "too-much-chat"), 100
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
    rate.spend("player")
    now += 20
    with pytest.raises(Refused) as refused:
        rate.spend("player")
    now += refused.value.details["seconds"]
    rate.spend("player")
