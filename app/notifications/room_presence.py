"""The two friends of a room that is in use: what they have seen, and who is there."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

from app.db.database import Database
from app.db.writes import Write
from app.rooms.registry import LiveRoom

from . import store
from .last_seen import LastSeen, Notification


class RoomPresence:
    """Each list is by seat. It holds no room, so that a room which nobody uses can leave memory."""

    def __init__(self, database: Database, room_id: str) -> None:
        self._database, self._room_id = database, room_id
        with database.read() as session:
            self.stored = store.load_last_seen(session, room_id)
        self.last_seen = list(self.stored)
        self.pollers: dict[str, asyncio.Task[None]] = {}
        # The notice that a tab in view has made needless, and the one that is being sent.
        self.in_view: list[Notification | None] = [None, None]
        self.sending: dict[int, tuple[Notification, asyncio.Task[None]]] = {}

    def is_here(self, live: LiveRoom, seat: int) -> bool:
        browsers = {open_socket.browser for open_socket in live.open_sockets}.union(self.pollers)
        return not browsers.isdisjoint(live.room.seats[seat].browsers)

    def writes(self, last_seen: Sequence[LastSeen]) -> list[Write]:
        return [
            store.last_seen_write(self._room_id, seat, one)
            for seat, one in enumerate(last_seen)
            if one != self.stored[seat]
        ]

    async def save(self, live: LiveRoom) -> None:
        """If the database fails, what was seen stays in memory until the next try."""
        async with live.lock:
            last_seen = list(self.last_seen)
            if (writes := self.writes(last_seen)) and not live.deleted:
                with suppress(DBAPIError):
                    await self._database.commit(writes)
                    self.stored = last_seen
