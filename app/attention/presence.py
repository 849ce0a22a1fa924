"""Players arriving at a room, looking at it, pressing and leaving."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from weakref import WeakKeyDictionary

from sqlalchemy.exc import DBAPIError

from app.db.database import Write
from app.engine.refused import Refused
from app.push.pusher import KEPT_SECONDS, Pusher
from app.rooms.live.live_room import LiveRoom, Watcher
from app.rooms.live.registry import Rooms
from app.rooms.room import Room
from app.rooms.table import Presence

from . import store
from .audience import Audience
from .listing import Listed, rooms_of_browser
from .notices import Notices
from .owed import notice_owed
from .seen import Seen, after_visit

_POLL_COUNTS_SECONDS = 10
# Time for open pages to come back after a restart, and say that they are in view.
_RECONNECTING_SECONDS = 8


class Attention:
    def __init__(self, rooms: Rooms, pusher: Pusher) -> None:
        self._rooms = rooms
        self.notices = Notices(rooms.database, pusher)
        self._audiences: WeakKeyDictionary[LiveRoom, Audience] = WeakKeyDictionary()

    def audience(self, live: LiveRoom, browser: str | None = None) -> Audience | None:
        """Only a room of two friends has one. Given a `browser`, it must be one of theirs."""
        room = live.room
        if room.opponent != "friend" or not (browser is None or room.seats_of(browser)):
            return None
        if live not in self._audiences:
            self._audiences[live] = Audience(self._rooms.database, room.id)
        return self._audiences[live]

    def friend_of(self, live: LiveRoom, browser: str) -> Presence | None:
        if not (live.room.battle and (audience := self.audience(live, browser))):
            return None
        seat = 1 - live.room.seat_of(browser)
        here = audience.is_here(live, seat)
        return Presence(here, 0 if here else audience.seen[seat].at // 60 * 60)

    async def press(self, live: LiveRoom, browser: str, action: Callable[[Room], Room]) -> None:
        """Change the room from its table. What the player has seen goes in the same commit."""
        audience = self.audience(live)
        if audience is None:
            return await self._rooms.change(live, action)
        stored: list[Seen] = []

        def what_was_seen(room: Room) -> list[Write]:
            # The time alone is not worth a write at every move.
            stored[:] = [
                old if new._replace(at=old.at) == old else new
                for old, new in zip(audience.stored, _visited(audience, room, browser), strict=True)
            ]
            return audience.writes(stored)

        await self._rooms.change(live, action, what_was_seen)
        audience.stored = stored or audience.stored
        audience.seen = _visited(audience, live.room, browser)
        return self.notices.reschedule(live, audience)

    async def change(self, live: LiveRoom, action: Callable[[Room], Room]) -> None:
        """Change the room from somewhere that does not show its table."""
        await self._rooms.change(live, action)
        if audience := self.audience(live):
            self.notices.reschedule(live, audience)

    async def opened(self, live: LiveRoom, browser: str) -> None:
        """This is stored at once, since the page may never open a socket."""
        if audience := self.audience(live, browser):
            audience.seen = _visited(audience, live.room, browser)
            await audience.save(live)

    def in_view(self, live: LiveRoom, browser: str) -> None:
        """This is stored with the next press, so that watching a reveal costs no commit."""
        if audience := self.audience(live, browser):
            seat = live.room.seat_of(browser)
            audience.seen = _visited(audience, live.room, browser)
            audience.in_view[seat] = notice_owed(live.room, seat, audience.seen[seat])
            self.notices.reschedule(live, audience)

    @asynccontextmanager
    async def connected(self, live: LiveRoom, watcher: Watcher) -> AsyncIterator[None]:
        live.watchers.add(watcher)
        if self.audience(live, watcher.browser):
            live.wake_sockets()
        try:
            yield
        finally:
            live.watchers.discard(watcher)
            await self._left(live, watcher.browser)

    def polled(self, live: LiveRoom, browser: str) -> None:
        """A player without a socket counts as here for a little while after each request."""

        async def leave_later(audience: Audience) -> None:
            await asyncio.sleep(_POLL_COUNTS_SECONDS)
            del audience.pollers[browser]
            await self._left(live, browser)

        if audience := self.audience(live, browser):
            if leaving := audience.pollers.get(browser):
                leaving.cancel()
            audience.pollers[browser] = asyncio.create_task(leave_later(audience))
            live.wake_sockets()

    async def _left(self, live: LiveRoom, browser: str) -> None:
        if audience := self.audience(live, browser):
            seat = live.room.seat_of(browser)
            audience.seen[seat] = audience.seen[seat]._replace(at=int(time.time()))
            if not audience.is_here(live, seat):
                audience.in_view[seat] = None
            live.wake_sockets()
            self.notices.reschedule(live, audience)
            await audience.save(live)

    async def listed(self, browser: str, open_tunnel: str = "", page: int = 1) -> list[Listed]:
        """A page of a browser's list of games, which is read from what is stored."""
        for live, audience in list(self._audiences.items()):
            if live.room.seats_of(browser):
                await audience.save(live)
        with self._rooms.database.read() as session:
            return rooms_of_browser(session, browser, open_tunnel, page)

    async def resume(self) -> None:
        """After a restart, send the notices that are still owed."""
        with suppress(DBAPIError), self._rooms.database.read() as session:
            for room_id in store.rooms_that_may_owe(session, since=time.time() - KEPT_SECONDS):
                with suppress(Refused):
                    live = await self._rooms.get(room_id)
                    if audience := self.audience(live):
                        self.notices.reschedule(live, audience, _RECONNECTING_SECONDS)
                await asyncio.sleep(0)


def _visited(audience: Audience, room: Room, browser: str) -> list[Seen]:
    now = int(time.time())
    return [after_visit(seen, room, seat, browser, now) for seat, seen in enumerate(audience.seen)]
