"""Hiding a game, getting it back, and declining or withdrawing a rematch."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from app.db.migrate import migrate
from tests.support.player import Player, banner, find_form, soup, words
from tests.support.server import ROOT
from tests.support.staged import staged


def rows(player, address="/"):
    return soup(player.http.get(address).text).select(".games li")


def form_of_row(player, action="unlist", address="/"):
    return find_form(rows(player, address)[0], action)


def hide(player):
    assert player.send(form_of_row(player)).status_code == 303


def offer_line(player):
    return [words(line) for line in player.page().select(".rematch")]


@pytest.mark.parametrize("moves", [3, None])
def test_a_game_that_both_put_away_is_gone_for_both_and_nobody_loses(server, moves):
    host, guest = staged(server, moves)
    hide(host)
    hide(guest)
    guest.post("name", name="Tom")
    link = guest.seat_link()
    Player(server.url).http.post("/seat", data={"link": link})
    assert bool(host.page().select(".ending")) == (moves is None)
    assert rows(host) == rows(guest) == []


@pytest.mark.parametrize(
    ("moves", "press", "returns"),
    [
        (0, "exchange", True),
        (0, "resign", True),
        (0, "free", True),
        (0, "chat", True),
        (None, "rematch", True),
        (None, "chat", False),
    ],
)
def test_a_hidden_game_returns_when_it_is_played_on(server, moves, press, returns):
    host, guest = staged(server, moves)
    hide(host)
    if press == "chat":
        guest.post("chat", text="Hello")
    else:
        guest.submit(press)
    assert bool(rows(host)) == returns


def test_a_hidden_game_is_easy_to_find_marked_and_can_be_shown_again(players):
    host = players[0]
    host.submit("unlist")
    address = soup(host.http.get("/").text).select_one(".listed > header a")["href"]
    assert "Hidden · Your move" in words(rows(host, address)[0])
    assert host.send(form_of_row(host, "relist", address)).headers["location"] == "/games?page=1"
    assert "Hidden" not in words(rows(host)[0])


def test_hiding_declines_a_rematch_and_counts_once(server):
    host, guest = staged(server)
    guest.submit("rematch")
    form = form_of_row(host)
    assert [host.send(form).status_code for _ in range(2)] == [303, 303]
    assert (rows(host), offer_line(guest)) == (
        [],
        ["Abigail doesn't want another battle just now."],
    )


@pytest.mark.parametrize("by", ["declining", "withdrawing"])
def test_an_offer_can_be_ended_and_made_again(server, by):
    host, guest = staged(server)
    host.submit("rematch")
    (guest if by == "declining" else host).submit("no-rematch")
    assert offer_line(host) == ["Thomas doesn't want another battle just now."] * (
        by == "declining"
    )
    assert (offer_line(guest), words(rows(guest)[0].b)) == ([], "Finished")
    guest.submit("rematch")
    host.submit("rematch")
    host.submit("resign")
    assert offer_line(host) == []


def test_a_late_withdrawal_ends_neither_the_friends_offer_nor_the_next_game(server):
    host, guest = staged(server)
    host.submit("rematch")
    late = host.form("no-rematch")
    assert Player(server.url).send(late).status_code == 403
    guest.post("rematch", game=late.hidden["game"], rules="powder")
    assert host.send(late).status_code == 303
    host.post("rematch", game=late.hidden["game"], rules="powder")
    unsent = late._replace(hidden=late.hidden | {"press": "another"})
    assert [host.send(late).status_code, host.send(unsent).status_code] == [303, 409]
    assert host.form("exchange")


@pytest.mark.parametrize(
    ("moves", "press", "now"),
    [
        (3, "deploy", "Cards to reveal"),
        (3, "resign", "Finished"),
        (None, "rematch", "Another battle offered"),
    ],
)
@pytest.mark.parametrize("headers", [{}, {"hx-request": "true"}], ids=["plain", "htmx"])
def test_hide_on_an_outdated_row_is_refused_with_the_row_as_it_is(
    server, moves, press, now, headers
):
    host, guest = staged(server, moves)
    form = form_of_row(host)
    guest.submit(press)
    answer = host.send(form, headers=headers)
    assert (answer.status_code, "not hidden" in banner(answer)) == (409, True)
    assert words(soup(answer.text).select_one("li[id] b")) == words(rows(host)[0].b) == now


def test_a_form_that_names_no_state_hides_a_game_but_declines_no_unseen_offer(server):
    host, guest = staged(server)
    assert (host.post("unlist").headers["location"], rows(host)) == ("/", [])
    guest.submit("rematch")
    assert (host.post("unlist").status_code, len(rows(host))) == (409, 1)


def test_an_upgrade_hides_just_the_games_that_were_hidden(tmp_path):
    path = shutil.copy(ROOT / "tests/releases/2.db", tmp_path / "rooms.db")
    seats = "FROM seats JOIN rooms ON id = room"
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE seats SET unlisted = (SELECT game FROM rooms WHERE id = room)")
        old.execute(
            "UPDATE seats SET put_away ="
            " (SELECT revision - seat FROM rooms WHERE id = room AND phase IS NOT NULL)"
            " WHERE room IN (SELECT id FROM rooms WHERE phase IS NOT NULL)"
        )
        call = "CASE seat WHEN 0 THEN host_call ELSE guest_call END"
        was_hidden = f"unlisted = game AND {call} = 'over' OR put_away = revision"
        expected = old.execute(f"SELECT room, seat, key, {was_hidden} {seats}").fetchall()
    migrate(path)
    with closing(sqlite3.connect(path)) as new:
        assert sorted(new.execute("SELECT room, seat, key, hidden FROM seats")) == sorted(expected)
        (table,) = new.execute("SELECT sql FROM sqlite_master WHERE name = 'seats'").fetchone()
    assert {row[-1] for row in expected} == {0, 1}
    assert "ON DELETE CASCADE" in table and "WITHOUT ROWID" in table
