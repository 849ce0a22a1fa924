"""Telling a player whose page is closed, or out of view, that the room waits for them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

from app.db.database import Database
from app.engine.refused import Refused
from app.push.pusher import Pusher, Subscription
from app.rooms.room import GUEST, HOST, Room
from app.rooms.store import subscriptions
from app.rooms.summons import Summons, notice_owed, sent_to, summons_for, with_sent
from app.wording.language import Language, say

from .live_room import LiveRoom

# An open socket may belong to a forgotten tab, so a tab has this long to say that it is in view.
_GRACE_SECONDS = 5
_PAUSES_SECONDS = (2, 10, 60, 300, 1800, 7200)
_log = logging.getLogger(__name__)
Amend = Callable[[LiveRoom, Callable[[Room], Room]], Awaitable[None]]


class Notices:
    def __init__(self, database: Database, pusher: Pusher, amend: Amend) -> None:
        self._database, self._amend = database, amend
        self.pusher = pusher
        self._tasks: set[asyncio.Task[None]] = set()

    async def subscribe(self, browser: str, subscription: Subscription) -> None:
        if not self.pusher.accepts(subscription):
            raise Refused("bad-subscription")
        await self._database.commit([subscriptions.saving(browser, subscription)])

    async def unsubscribe(self, browser: str) -> None:
        await self._database.commit([subscriptions.ending(browser)])

    def in_view(self, live: LiveRoom, browser: str) -> None:
        live.look(browser)
        for seat in live.room.seats_of(browser):
            live.seen[seat] = summons_for(live.room, seat)
        self.reschedule(live)

    def reschedule(self, live: LiveRoom, least_wait: float = 0) -> None:
        """Start each notice that is owed, and stop any that no longer is. Call it at any time."""
        if self.pusher.keys is None:
            return
        for seat in (HOST, GUEST):
            owed = None if live.deleted else notice_owed(live.as_seen, seat)
            if owed == live.seen.get(seat):
                owed = None
            under_way = live.notices.get(seat)
            if under_way and owed and under_way.get_name() == owed.key and not under_way.done():
                continue
            if under_way:
                live.notices.pop(seat).cancel()
            if owed:
                near = (
                    seat in live.present or time.time() < live.room.seen_at[seat] + _GRACE_SECONDS
                )
                wait = max(least_wait, _GRACE_SECONDS if near else 0)
                task = asyncio.create_task(self._deliver(live, seat, owed, wait), name=owed.key)
                live.notices[seat] = task
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _deliver(self, live: LiveRoom, seat: int, summons: Summons, wait: float) -> None:
        async def send_to(browser: str) -> None:
            await self._send(live.as_seen, seat, found[browser])
            # Each browser is recorded by itself, so that a restart repeats none of their notices.
            # This is shielded, or `reschedule` could cancel a commit that still reaches the disk.
            with suppress(Refused):
                await asyncio.shield(
                    self._amend(live, lambda room: with_sent(room, seat, summons, browser, found))
                )

        await asyncio.sleep(wait)
        try:
            with self._database.read() as session:
                found = subscriptions.of_browsers(session, live.room.seats[seat].browsers)
            await asyncio.gather(*map(send_to, found.keys() - sent_to(live.room, seat, summons)))
        except DBAPIError as error:
            _log.warning("A notice was not sent: %s", error.orig)

    async def _send(self, room: Room, seat: int, subscription: Subscription) -> None:
        notice = _notice(subscription.language, room, seat)
        if subscription.tunnel:  # The address may end before the notice is pressed.
            notice["ended"] = say(subscription.language, "address-ended")
        for pause in _PAUSES_SECONDS:
            delivery = await self.pusher.send(subscription, notice, topic=room.id)
            if delivery.gone:
                await self._database.commit([subscriptions.dropping(subscription)])
            if delivery.retry_after is None:
                return
            await asyncio.sleep(max(pause, delivery.retry_after))


def _notice(language: Language, room: Room, seat: int) -> dict[str, str]:
    """A notice names no card, and never tells the result of a reveal."""
    call = room.call(seat)
    resigned = call == "over" and room.battle and room.battle.game.resigned
    name = room.seats[1 - seat].name or say(language, "your-friend")
    if seat in room.reveal_waits:
        title, body = say(language, "reveal-waits"), say(language, "notice-reveal", name=name)
    else:
        title = say(language, "call", call=call)
        body = say(language, "notice", news="resigned" if resigned else call, name=name)
    return {"title": title, "body": body, "path": f"r/{room.id}"}
