import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.player import Player, banner, find_form, soup


def test_an_illegal_move_says_why_keeps_the_ticks_and_changes_nothing(players):
    host, _ = players
    before, form = host.html(), host.form()
    response = host.send(form, form.cards[:4])
    assert (response.status_code, banner(response)) == (422, "At most 3 cards may be exchanged.")
    assert find_form(soup(response.text), "exchange").checked == form.cards[:4]
    assert host.html() == before


@pytest.mark.parametrize(
    ("action", "fields", "status", "words"),
    [
        ("exchange", {"card": "B01"}, 422, "no está en la mano"),
        ("deploy", {}, 422, "va antes del despliegue"),
        ("exchange", {"turn": "2"}, 409, "Demasiado tarde"),
        ("exchange", {"turn": "0"}, 409, "Demasiado tarde"),
        ("exchange", {"turn": "²"}, 422, "«turn»"),
        ("exchange", {"game": "another"}, 409, "Demasiado tarde"),
        ("exchange", {"side": "british"}, 403, "de otro jugador"),
        ("resign", {"side": "british"}, 403, "de otro jugador"),
        ("exchange", {"card": "x" * 40_000}, 413, "supera el límite"),
    ],
    ids=range(9),
)
def test_a_refusal_is_in_the_players_language(players, action, fields, status, words):
    host, _ = players
    before, data = host.html(), host.form().hidden | fields
    for htmx in ({}, {"hx-request": "true"}):
        headers = {"accept-language": "es"} | htmx
        response = host.http.post(f"{host.room}/{action}", data=data, headers=headers)
        assert (response.status_code, words in banner(response)) == (status, True)
        assert ("<html" in response.text) != bool(htmx)
    assert host.html() == before


def test_a_stranger_cannot_move(server, players):
    host, _ = players
    assert Player(server.url).send(host.form()).status_code == 403
    assert host.form("exchange")


def test_a_move_after_the_end_is_too_late(players):
    host, guest = players
    form = host.form()
    guest.submit("resign")
    assert host.send(form).status_code == 409


@pytest.mark.parametrize(
    "headers",
    [
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"origin": "https://example.com"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"origin": "http://["},
    ],
)
def test_another_site_cannot_move(players, headers):
    host, _ = players
    assert host.send(host.form(), headers=headers).status_code == 403
    assert host.send(host.form("exchange"), headers={"origin": host.url}).status_code == 303


def test_another_site_cannot_open_the_socket(players):
    with (
        players[0].socket(origin="https://example.com") as socket,
        pytest.raises(ConnectionClosed, match="4403"),
    ):
        socket.recv(20)


def test_an_unknown_room(server):
    lost = Player(server.url, room=f"{server.url}/r/nowhere")
    for response in (lost.http.get(lost.room), lost.post("join"), lost.post("deploy")):
        assert response.status_code == 404
        assert "no such room" in banner(response)
    with lost.socket() as socket, pytest.raises(ConnectionClosed, match="4404"):
        socket.recv(20)


def test_a_long_name_is_refused_and_kept(server):
    room = Player(server.url).make_room(name="ñ" * 40).room
    for address in ("/rooms", f"{room}/join"):
        response = Player(server.url).http.post(address, data={"name": "ñ" * 41})
        assert response.status_code == 422
        assert soup(response.text).select_one("input[name=name]")["value"] == "ñ" * 41


def test_a_name_stays_text(server):
    name = '"><script>{{ 1 }}</script>{ $x }'
    host = Player(server.url).make_room(name=name)
    guest = Player(server.url, room=host.room)
    assert name in guest.page().select_one("h1").text
    assert guest.join(host.room).page().find("bdi", string=name)


@pytest.mark.parametrize("kind", [{}, {"content-type": "application/x-www-form-urlencoded"}])
def test_a_script_may_send_plain_utf8_with_or_without_a_content_type(server, players, kind):
    host = Player(server.url)
    room = host.http.post("/rooms", content="name=José".encode(), headers=kind).headers["location"]
    assert "José invites you" in Player(server.url).http.get(room).text
    players[0].http.post(f"{players[0].room}/chat", content="text=¡Olé!".encode(), headers=kind)
    assert players[1].page().select_one(".theirs > bdi").text == "¡Olé!"


def test_a_move_made_again_is_answered_with_the_whole_table(players):
    form = players[0].form()
    first, again = (players[0].send(form, headers={"hx-request": "true"}).text for _ in range(2))
    assert 'id="sides"' not in first
    assert 'id="sides"' in again
    assert 'id="play"' in again


def test_ticks_that_come_too_late_are_not_put_on_the_new_hand(players):
    form = players[0].form()
    players[0].send(form, [""])
    late = players[0].send(form, form.cards[:1])
    assert (late.status_code, find_form(soup(late.text), "deploy")) == (409, players[0].form())
