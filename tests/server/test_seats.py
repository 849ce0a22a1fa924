import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from app.db.connection import FILE_NAME
from tests.decks.files import command
from tests.support.player import Player, at_once, banner, hear, seated, soup, words
from tests.support.staged import staged


def take(player, link):
    return player.http.post("/seat", data={"link": link})


def listed(player):
    return [
        re.sub(r" · \d{4}-.*| …\w+, as the \w+", "", words(item))
        for item in soup(player.http.get("/").text).select(".listed li")
    ]


def test_a_seat_link_carries_a_seat_and_is_nowhere_else(server, players):
    host, guest = players
    link, laptop = guest.seat_link(), Player(server.url, room=host.room)
    key = link.rsplit("-", 1)[1]
    assert guest.page().select_one("#options a")["href"].endswith("/seat")
    assert laptop.http.get(f"{host.room}/seat").status_code == 403
    assert take(laptop, f"  {link}.").headers["location"].endswith(host.room_id)
    assert laptop.form() == guest.form()
    assert take(host, link).status_code == 409
    assert key not in guest.html() + host.html() + host.seat_link() + server.log


def test_a_wrong_seat_link_says_why_and_is_kept(server, players):
    link = players[0].seat_link()
    for wrong, status in ((players[0].room, 422), (link[:-3], 422), (link[:-5] + "aaaaa", 403)):
        answer = take(Player(server.url), wrong)
        assert answer.status_code == status
        assert "link" in banner(answer)
        assert soup(answer.text).select_one("[name=link]")["value"] == wrong


def test_the_host_gets_both_players_back_in_at_a_new_address(server, players):
    lines = command("seats", players[0].room, "--data", server.data).stdout.splitlines()
    assert [line.split("\t")[::2] for line in lines] == [
        ["american", "Abigail"],
        ["british", "Thomas"],
    ]
    for line, player in zip(lines, players, strict=True):
        again = Player(server.url, room=player.room)
        take(again, line.split("\t")[1])
        assert again.form() == player.form()
    failed = command("seats", "nowhere", "--data", server.data)
    assert (failed.exit_code, failed.stderr) == (1, "Error: There is no room nowhere.\n")


@pytest.mark.parametrize("by", ["host", "guest", "both"])
def test_a_freed_seat_goes_to_the_next_guest_with_a_new_deal(server, by):
    host, mistaken = seated(server.url)
    link, move, free = mistaken.seat_link(), host.form(), host.form("free")
    mistaken.post("chat", text="Oops")
    pressing = {"host": [host], "guest": [mistaken], "both": [host, mistaken]}[by]
    answers = at_once(*(lambda player=player: player.send(free) for player in pressing))
    assert {answer.status_code for answer in answers} == {303}
    friend = Player(server.url).join(host.room)
    assert host.form().hidden["game"] != move.hidden["game"]
    assert "Oops" not in friend.html()
    unsent = free._replace(hidden=free.hidden | {"press": "another"})
    assert [host.send(move).status_code, host.send(unsent).status_code] == [409, 409]
    assert host.send(free).status_code == (409 if by == "guest" else 303)
    assert (take(mistaken, link).status_code, mistaken.form(), listed(mistaken)) == (403, None, [])
    friend.submit("resign")
    assert host.record()["moves"]


def test_a_seat_cannot_be_freed_once_its_guest_has_moved(players):
    host, guest = players
    free = host.form("free")
    guest.submit("exchange")
    assert [player.send(free).status_code for player in players] == [409, 409]
    assert guest.form("deploy")


def test_a_move_and_a_freeing_at_once_give_one_or_the_other(players):
    host, guest = players
    free, move = host.form("free"), guest.form()
    freed, moved = at_once(lambda: host.send(free), lambda: guest.send(move))
    assert [freed.status_code, moved.status_code].count(303) == 1
    assert bool(guest.form("deploy")) == (moved.status_code == 303)
    assert host.form("free") is None


def test_the_start_page_lists_rooms_with_those_that_wait_first(server):
    player = staged(server, 13)[0]
    player.make_room()
    player.join(Player(server.url).make_room(name="Henry").room).submit("resign")
    finished = player.room
    player.join(Player(server.url).make_room(name="Robert").room).play_phase()
    assert player.post("delete").status_code == 409
    assert listed(player) == [
        "Thomas Your move · Third attack · Classic",
        "Robert Their move · Bombardment · Classic",
        "Invitation Nobody has joined yet · Classic",
        "Henry Finished · Classic",
    ]
    player.http.post(f"{finished}/unlist")
    assert len(listed(player)) == 3
    assert player.http.get(f"{finished}/games/1.json").is_success


@pytest.mark.parametrize("escaped", ["%23", "/%23", "%2523"])
def test_a_seat_link_opens_if_its_hash_was_escaped(server, players, escaped):
    link = players[0].seat_link()
    http = Player(server.url).http
    assert server.url + http.get(link.replace("#", escaped) + ".").headers["location"] == link
    assert "not a private seat link" in banner(http.get(link.replace("#", escaped)[:-3]))
    assert link[-26:-3] not in server.log


@pytest.mark.parametrize("press", ["exchange", "resign", "chat"])
def test_a_press_in_a_room_that_the_host_has_just_deleted_finds_it_gone(server, players, press):
    host = players[0]
    fields = host.form().hidden | {"text": "Hello"}
    with closing(sqlite3.connect(server.data / FILE_NAME, timeout=20)) as database, database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute("DELETE FROM rooms WHERE id = ?", [host.room_id])
    assert [host.post(press, **fields).status_code, host.http.get(host.room).status_code] == [
        404
    ] * 2
    assert "FOREIGN KEY" not in server.log


def test_a_room_that_nobody_joined_can_be_deleted(server):
    host = Player(server.url).make_room()
    stranger = Player(server.url, room=host.room)
    assert stranger.post("delete").status_code == 403
    with stranger.socket() as socket:
        socket.recv(20)
        host.submit("delete")
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(20)
    assert (stranger.post("join").status_code, listed(host)) == (404, [])


def test_a_join_and_a_deletion_at_once_give_one_or_the_other(server):
    host = Player(server.url).make_room()
    guest = Player(server.url, room=host.room)
    answers = at_once(lambda: host.post("delete"), lambda: guest.post("join"))
    assert [answer.status_code for answer in answers] in ([303, 404], [409, 303])


def test_a_player_is_here_until_their_last_tab_closes(players):
    host, guest = players
    with host.socket() as socket:
        assert "Thomas was here" in words(hear(socket, ".presence"))
        with guest.socket() as first:
            assert words(hear(socket, ".presence")) == "Thomas is here"
            with guest.socket() as second:
                guest.submit("exchange")
                assert str(hear(first, ".deploy")) == str(hear(second, ".deploy"))
            guest.submit("deploy")
            hear(first, ".deployed")
            assert host.page().select_one(".presence.here")
        assert hear(socket, ".presence").time["datetime"].startswith("20")


def test_spectators_see_reveals_but_no_hand_and_no_chat(server):
    host, guest = staged(server, 3)
    host.post("chat", text="Between us")
    open_socket = Player(server.url, room=host.room)
    with open_socket.socket() as socket, guest.socket("?watch") as projector:
        first = [socket.recv(20), projector.recv(20), guest.http.get(f"{host.room}?watch").text]
        guest.submit("deploy")
        for one in (socket, projector):
            assert "Abigail weathers the bombardment" in hear(one, ".verdict").text
    assert not any(
        "Between us" in html or soup(html).select(".card, form[action]") for html in first
    )
    assert open_socket.http.get(f"{host.room}/chat").status_code == 403
    assert open_socket.post("chat", text="Hello").status_code == 403
    assert "in-hand" not in guest.http.get(f"{host.room}/decks?watch").text


def test_two_on_one_device_see_one_hand_at_a_time(server):
    both = Player(server.url).make_room(opponent="here")
    assert Player(server.url, room=both.room).post("join").status_code == 409
    assert "in-hand" not in both.http.get(f"{both.room}/decks").text
    sides = []
    while form := both.form():
        sides.append({card[0] for card in form.cards})
        assert both.page().select(".cover:not([open]) form")
        both.send(form)
    assert sides == [{"A"}, {"A"}, {"B"}, {"B"}] * (len(sides) // 4)
    both.submit("rematch")
    assert both.form("exchange")
    assert listed(both) == ["On this device Your move · Bombardment · Classic"]
