"""Nothing tells a result to a player who has yet to see its reveal."""

import asyncio
import signal

import pytest

from app.db.connection import connect
from app.db.database import Database
from app.db.migrate import migrate
from app.decks.reader import builtin
from app.engine.game import Move
from app.notifications.presence import Presence
from app.notifications.web_push import PushSender
from app.records.examples import battle_of_1775
from app.rooms.actions import seating
from app.rooms.actions.moves import make_move
from app.rooms.registry import Rooms
from tests.support.player import Player, soup, words
from tests.support.server import eventually, run_async
from tests.support.staged import staged
from tests.support.stored import give_up_phase, listed_games, press, stored_view

WAITS = "Cards to reveal"


def row(player):
    return soup(player.http.get("/games").text).select_one(".games li")


def state(player):
    return words(row(player).b)


def revealed(server, moves):
    """The American and the British player of 1775, who has just brought about a reveal."""
    host, guest = staged(server, moves)
    assert stored_view(server, host).waiting
    press(server, guest, "deploy", card=list(battle_of_1775().moves[moves].cards))
    return host, guest


def test_a_row_is_the_same_whatever_the_reveal_led_to(server):
    going_on, ended, offered = (revealed(server, moves) for moves in (3, 19, 19))
    press(server, offered[1], "rematch")
    rows = set()
    for host, guest in (going_on, ended, offered):
        shown = row(host)
        shown.time.decompose()
        rows.add(str(shown).replace(host.room_id, ""))
        assert state(host) == WAITS != state(guest)
    assert len(rows) == 1
    assert words(shown.small).count("·") == 2  # before the rules and the time, with no phase
    for host, _ in (going_on, ended, offered):
        host.html()
    assert [state(host) for host, _ in (going_on, ended, offered)] == [
        "Your move",
        "Finished",
        "Another battle offered",
    ]


def test_the_order_of_rows_tells_nothing(server):
    hosts = [revealed(server, moves)[0] for moves in (19, 3, 19, 3)]
    (browser,) = server.query(
        "SELECT browser FROM seat_browsers WHERE room = ? AND seat = 0", hosts[0].room_id
    )[0]
    for age, host in enumerate(hosts):
        server.query(
            "UPDATE seat_browsers SET browser = ? WHERE room = ? AND seat = 0",
            browser,
            host.room_id,
        )
        server.query("UPDATE rooms SET changed_at = ? WHERE id = ?", 10**9 - age, host.room_id)
    links = soup(hosts[0].http.get("/games").text).select(".games li > a")
    assert [link["href"] for link in links] == [f"/r/{host.room_id}" for host in hosts]


def test_a_reveal_waits_over_a_restart_until_the_table_is_opened(own_server):
    host, _ = revealed(own_server, 19)
    host.post("unlist")
    host.http.get(f"{host.room}?watch")
    for expected in (WAITS, "Finished"):
        own_server.restart(signal.SIGKILL)
        assert state(host) == expected
        host.html()


def test_a_socket_counts_only_if_it_reports_the_table_in_view(server):
    host, _ = revealed(server, 19)
    with host.socket() as socket:
        socket.recv(20)
    assert state(host) == WAITS
    with host.socket() as socket:
        socket.send("seen")
        socket.recv(20)
    eventually(lambda: state(host) == "Finished")


def test_a_press_counts_as_having_the_table_open(server):
    host, _ = revealed(server, 3)
    press(server, host, "exchange")
    assert state(host) == "Your move"


def test_a_reveal_that_is_watched_is_not_listed_and_costs_no_commit(tmp_path, monkeypatch):
    async def watch():
        rooms = Rooms(Database(connect(tmp_path / "rooms.db")))
        presence = Presence(rooms, PushSender(None, []))
        room = seating.join(seating.new_room("american", "", "american", builtin()), "british", "")
        await rooms.add(room)
        live = await rooms.get(room.id)
        for side in ("american", "british"):
            for step in ("exchange", "deploy"):
                move = Move(side, step)
                await presence.change_at_table(
                    live, side, lambda now, m=move: make_move(now, m.side, room.battle.tag, 1, m)
                )
        states = [(await listed_games(presence, "american"))[0].state]
        with monkeypatch.context() as patched:
            patched.delattr(Database, "commit")
            presence.in_view(live, "american")
            await asyncio.sleep(0)
        states.append((await listed_games(presence, "american"))[0].state)
        rooms.database.close()
        return states

    migrate(tmp_path / "rooms.db")
    assert run_async(watch()) == ["reveal", "move"]


def test_one_who_is_being_played_out_is_listed_as_that_until_the_end(server):
    host, guest = staged(server, 20, "ending-total-none")
    press(server, host, "play-out")
    give_up_phase(server, guest)
    assert (state(host), row(host).get("class")) == ("Being played out for you", None)
    give_up_phase(server, guest)
    assert state(host) == WAITS


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_resignation_cuts_no_reveal_off(server, has_moved):
    host, guest = revealed(server, 3)
    if has_moved:
        press(server, host, "exchange")
    press(server, guest, "resign")
    spectator = Player(server.url, room=host.room)
    shown = [bool(stored_view(server, one).reveal) for one in (host, guest, spectator)]
    assert shown == [not has_moved, False, True]
    assert state(host) == ("Finished" if has_moved else WAITS)


def follow(player, page, selector):
    """The page that a link leads to, without JavaScript."""
    link = page.select_one(selector)["href"]
    return soup(player.http.get(link).raise_for_status().text)


@pytest.mark.parametrize("looker", ["player", "stranger", "spectator"])
def test_no_link_of_a_waiting_table_tells_the_reveal_that_has_come_since(server, looker):
    host, guest = staged(server, 19)
    one = host if looker == "player" else Player(server.url, room=host.room)
    address = host.room + "?watch" * (looker == "spectator")
    table = soup(one.http.get(address).text)
    opened = follow(one, table, "#past-phases li:nth-child(3) a")
    press(server, guest, "deploy")

    for last in (
        follow(one, opened, ".actions a:last-child"),
        follow(one, table, "#past-phases li:last-child a"),
    ):
        assert [words(link) for link in last.select(".actions a")] == ["Earlier"]
    assert not follow(one, table, "a[href*='/chart']").select(".taken")
    assert not follow(one, table, "a[href*='/decks']").select(".discarded")

    table = soup(one.http.get(address).text)
    assert "Later" in words(follow(one, table, "#past-phases li:nth-child(4) a"))
    assert follow(one, table, "a[href*='/chart']").select(".taken")
    assert follow(one, table, "a[href*='/decks']").select(".discarded")


def test_a_battle_is_in_the_rivalry_once_its_last_reveal_has_been_seen(server):
    host, guest = revealed(server, 19)

    def battles(player):
        return len(soup(player.http.get(f"{host.room}/games").text).select(".gallery li"))

    assert (battles(host), battles(guest)) == (0, 1)
    host.html()
    assert battles(host) == 1


@pytest.mark.parametrize(
    ("seen", "status"), [("1-2", 200), ("1-9", 200), ("1-1", 404), ("2-2", 404), ("", 404)]
)
def test_a_link_reaches_only_the_phases_of_its_game_that_it_has_seen(server, seen, status):
    host, _ = staged(server, 8)
    assert host.http.get(f"{host.room}/phases/2?seen={seen}").status_code == status


def test_a_reveal_waits_for_one_who_deployed_before_leaving_the_rest(server):
    host, guest = staged(server, 16, "ending-total-none")
    give_up_phase(server, host)
    press(server, host, "play-out")
    give_up_phase(server, guest)
    assert state(host) == WAITS
    assert host.page().select_one(".verdict")
    assert state(host) == "Being played out for you"
