"""Players arriving at a room, looking at it, pressing and leaving."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy.exc import DBAPIError

from app.db.writes import Write
from app.engine.errors import Refused
from app.rooms.registry import LiveRoom, OpenSocket, Rooms
from app.rooms.room import Room

from . import store
from .last_seen import LastSeen, Progress, after_visit, notification_due
from .notifier import Notifier
from .room_presence import RoomPresence
from .web_push import KEPT_SECONDS, PushSender

_POLL_COUNTS_SECONDS = 10
# Time for open pages to come back after a restart, and say that they are in view.
_RECONNECTING_SECONDS = 8


class FriendPresence(NamedTuple):
    here: bool
    seen_at: int = 0  # When an absent friend was last here.


class Presence:
    def __init__(self, rooms: Rooms, sender: PushSender) -> None:
        self._rooms = rooms
        self.notifier = Notifier(rooms.database, sender)
        self._room_presences: WeakKeyDictionary[LiveRoom, RoomPresence] = WeakKeyDictionary()

    def room_presence(self, live: LiveRoom, browser: str | None = None) -> RoomPresence | None:
        """Only a room of two friends has one. Given a `browser`, it must be one of theirs."""
        room = live.room
        if room.opponent != "friend" or not (browser is None or room.seats_of(browser)):
            return None
        if live not in self._room_presences:
            self._room_presences[live] = RoomPresence(self._rooms.database, room.id)
        return self._room_presences[live]

    def friend_of(self, live: LiveRoom, browser: str) -> FriendPresence | None:
        if not (live.room.battle and (room_presence := self.room_presence(live, browser))):
            return None
        seat = 1 - live.room.seat_of(browser)
        here = room_presence.is_here(live, seat)
        return FriendPresence(here, 0 if here else room_presence.last_seen[seat].at // 60 * 60)

    async def change_at_table(
        self, live: LiveRoom, browser: str, action: Callable[[Room], Room]
    ) -> None:
        """Change the room from its table. What the player has seen goes in the same commit."""
        room_presence = self.room_presence(live)
        if room_presence is None:
            return await self._rooms.change(live, action)
        stored: list[LastSeen] = []

        def what_was_seen(room: Room) -> list[Write]:
            # The time alone is not worth a write at every move.
            stored[:] = [
                old if new._replace(at=old.at) == old else new
                for old, new in zip(
                    room_presence.stored, _visited(room_presence, room, browser), strict=True
                )
            ]
            return room_presence.writes(stored)

        await self._rooms.change(live, action, what_was_seen)
        room_presence.stored = stored or room_presence.stored
        room_presence.last_seen = _visited(room_presence, live.room, browser)
        return self.notifier.reschedule(live, room_presence)

    async def change(self, live: LiveRoom, action: Callable[[Room], Room]) -> None:
        """Change the room from somewhere that does not show its table."""
        await self._rooms.change(live, action)
        if room_presence := self.room_presence(live):
            self.notifier.reschedule(live, room_presence)

    async def opened(self, live: LiveRoom, browser: str) -> None:
        """This is stored at once, since the page may never open a socket."""
        if room_presence := self.room_presence(live, browser):
            room_presence.last_seen = _visited(room_presence, live.room, browser)
            await room_presence.save(live)

    def in_view(self, live: LiveRoom, browser: str) -> None:
        """This is stored with the next press, so that watching a reveal costs no commit."""
        if room_presence := self.room_presence(live, browser):
            seat = live.room.seat_of(browser)
            room_presence.last_seen = _visited(room_presence, live.room, browser)
            room_presence.in_view[seat] = notification_due(
                live.room, seat, room_presence.last_seen[seat]
            )
            self.notifier.reschedule(live, room_presence)

    @asynccontextmanager
    async def connected(self, live: LiveRoom, open_socket: OpenSocket) -> AsyncIterator[None]:
        live.open_sockets.add(open_socket)
        if self.room_presence(live, open_socket.browser):
            live.wake_sockets()
        try:
            yield
        finally:
            live.open_sockets.discard(open_socket)
            await self._left(live, open_socket.browser)

    def polled(self, live: LiveRoom, browser: str) -> None:
        """A player without a socket counts as here for a little while after each request."""

        async def leave_later(room_presence: RoomPresence) -> None:
            await asyncio.sleep(_POLL_COUNTS_SECONDS)
            del room_presence.pollers[browser]
            await self._left(live, browser)

        if room_presence := self.room_presence(live, browser):
            if leaving := room_presence.pollers.get(browser):
                leaving.cancel()
            room_presence.pollers[browser] = asyncio.create_task(leave_later(room_presence))
            live.wake_sockets()

    async def _left(self, live: LiveRoom, browser: str) -> None:
        if room_presence := self.room_presence(live, browser):
            seat = live.room.seat_of(browser)
            room_presence.last_seen[seat] = room_presence.last_seen[seat]._replace(
                at=int(time.time())
            )
            if not room_presence.is_here(live, seat):
                room_presence.in_view[seat] = None
            live.wake_sockets()
            self.notifier.reschedule(live, room_presence)
            await room_presence.save(live)

    def progress_seen(self, live: LiveRoom, browser: str) -> Progress | None:
        """How far this browser's player has seen the room. That is known only between friends."""
        if room_presence := self.room_presence(live, browser):
            return room_presence.last_seen[live.room.seat_of(browser)].progress
        return None

    async def save_rooms_of(self, browser: str) -> None:
        """Store what is known only in memory, before the browser's list of games is queried."""
        for live, room_presence in list(self._room_presences.items()):
            if live.room.seats_of(browser):
                await room_presence.save(live)

    async def resume(self) -> None:
        """After a restart, send the notices that are still owed."""
        with suppress(DBAPIError), self._rooms.database.read() as session:
            for room_id in store.rooms_that_may_notify(session, since=time.time() - KEPT_SECONDS):
                with suppress(Refused):
                    live = await self._rooms.get(room_id)
                    if room_presence := self.room_presence(live):
                        self.notifier.reschedule(live, room_presence, _RECONNECTING_SECONDS)
                await asyncio.sleep(0)


def _visited(room_presence: RoomPresence, room: Room, browser: str) -> list[LastSeen]:
    now = int(time.time())
    return [
        after_visit(last_seen, room, seat, browser, now)
        for seat, last_seen in enumerate(room_presence.last_seen)
    ]
