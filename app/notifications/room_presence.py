"""The state that presence.py keeps for one room: who is there, and what each friend has seen."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

from app.db.database import Database
from app.db.writes import Write
from app.rooms.registry import LiveRoom
from app.rooms.room import Room

from . import store
from .last_seen import LastSeen, Notification, after_look


class RoomPresence:
    """Each list has one item for each seat.

    Methods take the room as an argument. A reference to it here would keep it in memory for ever.
    """

    def __init__(self, database: Database, room_id: str) -> None:
        self._database, self._room_id = database, room_id
        with database.read() as session:
            self.stored = store.load_last_seen(session, room_id)  # What the database has.
        self.last_seen = list(self.stored)  # The latest, which may not be stored yet.
        # For each browser that polls, a task that marks the browser as gone when the polls stop.
        self.poll_timers: dict[str, asyncio.Task[None]] = {}
        # A notification that needn't be sent, because the player saw its news on an open page.
        self.seen_on_page: list[Notification | None] = [None, None]
        # By seat, the notification that is on its way and the task that sends it.
        self.sending: dict[int, tuple[Notification, asyncio.Task[None]]] = {}

    def is_here(self, live: LiveRoom, seat: int) -> bool:
        """Whether one of the seat's browsers has a socket open, or is polling."""
        browsers = {socket.browser for socket in live.open_sockets}.union(self.poll_timers)
        return not browsers.isdisjoint(live.room.seats[seat].browsers)

    def record_look(self, room: Room, browser: str) -> None:
        """Note, in memory only, that `browser` has shown the table as it is in `room`."""
        self.last_seen = self._after_look(room, browser)

    def to_store_with_move(self, room: Room, browser: str) -> list[LastSeen]:
        """The values to commit along with a move. A newer time alone is not worth a write."""
        pairs = zip(self.stored, self._after_look(room, browser), strict=True)
        return [old if new._replace(at=old.at) == old else new for old, new in pairs]

    def _after_look(self, room: Room, browser: str) -> list[LastSeen]:
        now, seats = int(time.time()), enumerate(self.last_seen)
        return [after_look(old, room, seat, browser, now) for seat, old in seats]

    def writes(self, last_seen: Sequence[LastSeen]) -> list[Write]:
        """A write for each seat whose value differs from the stored one."""
        return [
            store.last_seen_write(self._room_id, seat, value)
            for seat, value in enumerate(last_seen)
            if value != self.stored[seat]
        ]

    async def save(self, live: LiveRoom) -> None:
        """Store `last_seen`. If the database fails, the next save tries again."""
        async with live.lock:
            last_seen = list(self.last_seen)
            if (writes := self.writes(last_seen)) and not live.deleted:
                with suppress(DBAPIError):
                    await self._database.commit(writes)
                    self.stored = last_seen
