"""Whom a room waits for, over random moves, joins, absences and restarts."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import pytest

from app.db.connection import connect
from app.db.database import Database
from app.db.migrate import migrate
from app.decks.reader import builtin
from app.engine.game import Move
from app.push.keys import push_keys
from app.push.pusher import Pusher, Subscription
from app.rooms.actions import moves, rematch, seating
from app.rooms.live import notices, presence, registry
from app.rooms.live.live_room import Watcher
from tests.support.push_service import PushService
from tests.support.server import run_async

BROWSERS = ("host", "guest")


class Evening:
    def __init__(self, path, service):
        self.path, self.service, self.pages, self.id = path, service, {}, None

    async def start(self):
        engine = connect(self.path)
        self.rooms = registry.Rooms(Database(engine), Pusher(push_keys(engine), [self.service.url]))
        await self.rooms.resume_notices()
        if self.id:
            await self.rooms.get(self.id)

    @property
    def live(self):
        return self.rooms._live[self.id]

    async def arrive(self, browser):
        if browser not in self.pages:
            self.pages[browser] = page = AsyncExitStack()
            await page.enter_async_context(
                presence.connected(self.rooms, self.live, Watcher(browser))
            )

    async def leave(self, browser):
        if browser in self.pages:
            await self.pages.pop(browser).aclose()

    async def restart(self):
        for browser in BROWSERS:
            await self.leave(browser)
        await self.notices_sent()
        self.rooms.database.close()
        await self.start()

    async def press(self, browser, chance):
        await self.arrive(browser)
        await self.rooms.change(self.live, browser, lambda room: next_press(room, browser, chance))

    async def notices_sent(self):
        for browser in self.pages:
            self.rooms.notices.in_view(self.live, browser)
        await asyncio.gather(*self.live.notices.values(), return_exceptions=True)


def next_press(room, browser, chance):
    if room.battle is None:
        return seating.join(room, browser, "")
    game, tag, side = room.battle.game, room.battle.tag, room.side_of(BROWSERS.index(browser))
    if game.over:
        return rematch.ask_rematch(room, browser, tag)
    step = "resign" if chance.random() < 0.05 else game.army(side).hand.step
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
    own, other = (game.army(room.side_of(one)).hand.step for one in (seat, 1 - seat))
    return (
        (None, False) if own == "deployed" else ((room.battle.tag, game.turn), other == "deployed")
    )


def reveal_of(room, seat):
    """Names the reveal that waits for a seat, if one does."""
    return seat in room.reveal_waits and ("reveal", room.battle.tag, room.battle.game.turn)


async def pass_the_evening(evening, chance):
    await evening.start()
    room = seating.new_room("host", "", None, builtin())
    evening.id, told, told_while_away, waits = room.id, set(), set(), 0
    await evening.rooms.add(room)
    for browser in BROWSERS:
        subscription = Subscription(
            **evening.service.subscription(browser), language="en", site="a.org"
        )
        await evening.rooms.notices.subscribe(browser, subscription)
    for _ in range(120):
        browser, luck = chance.choice(BROWSERS), chance.random()
        if luck < 0.6:
            await evening.press(browser, chance)
        else:
            await (evening.leave(browser) if luck < 0.93 else evening.restart())
        await evening.notices_sent()
        told_while_away = {one for one in told_while_away if one[0] not in evening.pages}
        room = evening.live.room
        while not evening.service.notices.empty():
            to = evening.service.next()["to"]
            wanted = wanted_of(room, BROWSERS.index(to))[0]
            assert to not in evening.pages and wanted and (to, wanted) not in told_while_away
            told.add((to, wanted))
            if reveal := reveal_of(room, BROWSERS.index(to)):
                assert (to, reveal) not in told
                told.add((to, reveal))
            told_while_away.add((to, wanted))
        for seat, browser in enumerate(BROWSERS):
            wanted, awaited = wanted_of(room, seat)
            if awaited and browser not in evening.pages:
                waits += 1
                # A reveal that waits gets one notice, whatever has followed it.
                assert (browser, wanted) in told or (browser, reveal_of(room, seat)) in told
    await evening.restart()
    evening.rooms.database.close()
    return waits


@pytest.mark.parametrize("seed", range(6))
def test_an_absent_player_who_is_waited_for_gets_one_notice_and_nobody_else_any(
    tmp_path, monkeypatch, seed
):
    monkeypatch.setattr(notices, "_GRACE_SECONDS", 0.01)
    monkeypatch.setattr(registry, "_RECONNECTING_SECONDS", 0)
    migrate(tmp_path / "rooms.db")
    with PushService() as service:
        assert (
            run_async(pass_the_evening(Evening(tmp_path / "rooms.db", service), Random(seed))) > 3
        )
