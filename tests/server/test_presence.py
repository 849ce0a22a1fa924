"""Whom a room waits for, over random moves, offers, hiding, absences and restarts."""

import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from hashlib import sha256
from random import Random

import pytest

from app.db.connection import connect
from app.db.database import Database
from app.db.migrate import migrate
from app.decks.reader import builtin
from app.engine.game import Move
from app.notifications import notifier, presence
from app.notifications.web_push import PushSender, Subscription, push_keys
from app.rooms import registry
from app.rooms.actions import moves, seating, sign_in
from app.rooms.registry import OpenSocket
from app.rooms.room import tag_of
from tests.support.push_service import PushService
from tests.support.server import ROOT, eventually, run_async
from tests.support.stored import listed_games

BROWSERS = ("host", "guest")


class Evening:
    def __init__(self, path, service):
        self.path, self.service, self.pages, self.id = path, service, {}, None

    async def start(self):
        engine = connect(self.path)
        self.rooms = registry.Rooms(Database(engine))
        self.presence = presence.Presence(
            self.rooms, PushSender(push_keys(engine), [self.service.url])
        )
        await self.presence.resume()
        if self.id:
            await self.rooms.get(self.id)

    @property
    def live(self):
        return self.rooms._live[self.id]

    @property
    def room_presence(self):
        return self.presence.room_presence(self.live)

    async def arrive(self, browser):
        if browser not in self.pages:
            self.pages[browser] = page = AsyncExitStack()
            await page.enter_async_context(self.presence.connected(self.live, OpenSocket(browser)))

    async def leave(self, browser):
        if browser in self.pages:
            await self.pages.pop(browser).aclose()

    async def restart(self):
        for browser in BROWSERS:
            await self.leave(browser)
        await self.notifications_sent()
        self.rooms.database.close()
        await self.start()

    async def subscribe(self, browser):
        address = self.service.subscription(browser)
        await self.presence.notifier.subscribe(
            browser, Subscription(**address, language="en", site="a")
        )

    async def hide(self, browser, hidden):
        """From the list of games, so with or without the table open."""
        await self.presence.change(
            self.live, lambda room: seating.set_hidden(room, browser, hidden)
        )

    async def press(self, browser, chance):
        await self.arrive(browser)
        await self.presence.change_at_table(
            self.live, browser, lambda room: next_press(room, browser, chance)
        )

    async def notifications_sent(self):
        for browser in self.pages:
            self.presence.in_view(self.live, browser)
        await asyncio.gather(
            *(task for _, task in self.room_presence.sending.values()), return_exceptions=True
        )


def next_press(room, browser, chance):
    if room.battle is None:
        return seating.join(room, browser, "")
    game, tag, side = room.battle.game, room.battle.tag, room.side_of(BROWSERS.index(browser))
    if room.offer and chance.random() < 0.6:
        return moves.end_offer(room, browser, tag, room.offer.seat)
    if game.over:
        return moves.ask_rematch(room, browser, tag)
    step = "resign" if chance.random() < 0.08 else game.side_state(side).hand.step
    return (
        room
        if step == "deployed"
        else moves.make_move(room, browser, tag, game.turn, Move(side, step))
    )


def wanted_of(room, seat):
    """What is wanted of a seat, and whether the other can only wait for it."""
    if room.battle is None:
        return None, False
    game = room.battle.game
    if game.over:
        asked = room.offer is not None and room.offer.seat != seat
        return (room.battle.tag, "rematch" if asked else "over"), asked
    own, other = (game.side_state(room.side_of(one)).hand.step for one in (seat, 1 - seat))
    return (
        (None, False) if own == "deployed" else ((room.battle.tag, game.turn), other == "deployed")
    )


def reveal_of(evening, seat):
    """Names the reveal that waits for a seat, if one does."""
    room = evening.live.room
    return evening.room_presence.last_seen[seat].reveal_waits(room) and (
        "reveal",
        room.battle.tag,
        room.battle.game.turn,
    )


def played(room):
    return room.battle and (room.battle.tag, room.battle.moves)


async def act_at_random(evening, chance, hidden):
    """One player does something. `hidden` is who should then have the room off their list."""
    browser, luck, before = chance.choice(BROWSERS), chance.random(), evening.live.room
    seat = BROWSERS.index(browser)
    if luck < 0.55:
        await evening.press(browser, chance)
        room = evening.live.room
        if played(room) != played(before) or (room.offer and not before.offer):
            hidden.clear()
    elif luck < 0.85:
        await evening.leave(browser)
    elif luck > 0.95:
        await evening.restart()
    elif before.battle and not reveal_of(evening, seat):
        hidden ^= {browser}
        await evening.hide(browser, browser in hidden)
        assert browser not in hidden or evening.live.room.pending_action(seat) != "rematch"


async def pass_the_evening(evening, chance):
    await evening.start()
    room = seating.new_room("host", "", None, builtin())
    evening.id, told, told_while_away, hidden, waits = room.id, set(), set(), set(), 0
    await evening.rooms.add(room)
    for browser in BROWSERS:
        await evening.subscribe(browser)
    for _ in range(150):
        hidden_before = set(hidden)
        await act_at_random(evening, chance, hidden)
        await evening.notifications_sent()
        lists = {one: await listed_games(evening.presence, one) for one in BROWSERS}
        assert hidden == {one for one in BROWSERS for row in lists[one] if row.hidden}
        # A player who has just hidden the room has been back, though not to the table.
        back = evening.pages.keys() | (hidden - hidden_before)
        told_while_away = {one for one in told_while_away if one[0] not in back}
        room = evening.live.room
        while not evening.service.notices.empty():
            to = evening.service.next()["to"]
            wanted = wanted_of(room, BROWSERS.index(to))[0]
            assert to not in evening.pages and to not in hidden
            assert wanted and (to, wanted) not in told_while_away
            told.add((to, wanted))
            if reveal := reveal_of(evening, BROWSERS.index(to)):
                assert (to, reveal) not in told
                told.add((to, reveal))
            told_while_away.add((to, wanted))
            if wanted[1] == "rematch":  # Its withdrawal is no news that the battle is over.
                told_while_away.add((to, (wanted[0], "over")))
        for seat, browser in enumerate(BROWSERS):
            wanted, awaited = wanted_of(room, seat)
            if awaited and browser not in evening.pages and browser not in hidden:
                waits += 1
                # A reveal that waits gets one notice, whatever has followed it.
                assert (browser, wanted) in told or (browser, reveal_of(evening, seat)) in told
    await evening.restart()
    evening.rooms.database.close()
    return waits


@pytest.fixture
def evening(tmp_path, monkeypatch):
    monkeypatch.setattr(notifier, "_GRACE_SECONDS", 0.01)
    monkeypatch.setattr(presence, "_RECONNECTING_SECONDS", 0)
    migrate(tmp_path / "rooms.db")
    with PushService() as service:
        yield Evening(tmp_path / "rooms.db", service)


@pytest.mark.parametrize("seed", range(3))
def test_an_absent_player_who_is_waited_for_gets_one_notice_and_nobody_else_any(evening, seed):
    assert run_async(pass_the_evening(evening, Random(seed))) > 3


def test_each_browser_of_a_seat_gets_one_notice_over_a_restart_while_one_service_fails(evening):
    async def until_the_server_stops():
        await evening.start()
        room = seating.new_room("phone", "", None, builtin())
        room = sign_in.take_seat(room, "laptop", room.seats[0].key)
        evening.id = room.id
        await evening.rooms.add(room)
        for browser in ("phone", "laptop"):
            await evening.subscribe(browser)
        await evening.presence.change_at_table(
            evening.live, "guest", lambda now: seating.join(now, "guest", "")
        )
        await asyncio.to_thread(
            eventually,
            lambda: evening.room_presence.stored[0].sent_to and not service.failures["laptop"],
        )
        evening.rooms.database.close()

    async def after_it():
        await evening.start()
        await evening.restart()
        await evening.notifications_sent()
        evening.rooms.database.close()

    service = evening.service
    service.failures["laptop"], service.retry_after = [503], "600"
    run_async(until_the_server_stops())
    run_async(after_it())
    assert [notice["to"] for notice in service.notices.queue] == ["phone", "laptop"]
    assert len({notice["signer"] for notice in service.notices.queue}) == 1


@pytest.mark.parametrize(
    ("state", "stored", "told"),
    [
        ("dealt", {"opener": 1, "host_told": ""}, ["Your move"]),
        ("dealt", {"opener": 1, "host_told": "0123456789ab 1 move  sent"}, ["Your move"]),
        ("dealt", {"opener": 1, "host_told": "{tag} 1 move  to another"}, ["Your move"]),
        ("dealt", {"opener": 1, "host_told": "{tag} 1 move  to {browser}"}, []),
        ("dealt", {"opener": 1, "host_told": "{tag} 1 move  sent"}, []),
        ("dealt", {"opener": 1, "host_told": "{tag} 1 move "}, []),
        ("dealt", {"opener": None, "host_told": ""}, []),
        ("resigned", {"opener": 1, "host_told": "{tag} 1 move "}, ["The battle is over"]),
        ("resigned", {"opener": 1, "host_told": "{tag} 1 over "}, []),
        ("rematch offered", {"host_told": "{tag} 6 over  sent"}, ["Another battle is offered"]),
        ("rematch offered", {"host_told": "{tag} 6 rematch classic sent"}, []),
        ("rematch offered", {"host_told": "", "host_reveal_waits": 1}, ["Cards to reveal"]),
        ("rematch offered", {"host_told": "{tag} 6 over  sent", "host_reveal_waits": 1}, []),
    ],
)
def test_an_upgrade_sends_what_was_owed_and_nothing_twice(evening, state, stored, told):
    async def after_the_upgrade():
        await evening.start()
        await evening.subscribe(browser)
        await evening.restart()
        await evening.notifications_sent()
        evening.rooms.database.close()

    shutil.copy(ROOT / "tests/releases/3.db", evening.path)
    seats = json.loads((ROOT / "tests/releases/3.json").read_text())
    host = next(seat for seat in seats if seat["state"] == state)
    evening.id, browser = host["room"], sha256(host["cookie"].encode()).hexdigest()
    with closing(sqlite3.connect(evening.path)) as old, old:
        [(secret,)] = old.execute("SELECT secret FROM games WHERE room = ?", [evening.id])
        old.execute("DELETE FROM subscriptions")
        for column, value in (stored | {"changed_at": int(time.time())}).items():
            text = isinstance(value, str) and value.format(tag=tag_of(secret), browser=browser)
            old.execute(f"UPDATE rooms SET {column} = ? WHERE id = ?", [text or value, evening.id])
    migrate(evening.path)
    run_async(after_the_upgrade())
    assert [notice["title"] for notice in evening.service.notices.queue] == told
