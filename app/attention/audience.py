"""The two friends of a room that is in use: what they have seen, and who is there."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

from app.db.database import Database, Write
from app.rooms.live.live_room import LiveRoom

from . import store
from .seen import Notice, Seen


class Audience:
    """Each list is by seat. It holds no room, so that a room which nobody uses can leave memory."""

    def __init__(self, database: Database, room_id: str) -> None:
        self._database, self._room_id = database, room_id
        with database.read() as session:
            self.stored = store.load_seen(session, room_id)
        self.seen = list(self.stored)
        self.pollers: dict[str, asyncio.Task[None]] = {}
        # The notice that a tab in view has made needless, and the one that is being sent.
        self.in_view: list[Notice | None] = [None, None]
        self.sending: dict[int, tuple[Notice, asyncio.Task[None]]] = {}

    def is_here(self, live: LiveRoom, seat: int) -> bool:
        browsers = {watcher.browser for watcher in live.watchers}.union(self.pollers)
        return not browsers.isdisjoint(live.room.seats[seat].browsers)

    def writes(self, seen: Sequence[Seen]) -> list[Write]:
        return [
            store.saving_seen(self._room_id, seat, one)
            for seat, one in enumerate(seen)
            if one != self.stored[seat]
        ]

    async def save(self, live: LiveRoom) -> None:
        """If the database fails, what was seen stays in memory until the next try."""
        async with live.lock:
            seen = list(self.seen)
            if (writes := self.writes(seen)) and not live.deleted:
                with suppress(DBAPIError):
                    await self._database.commit(writes)
                    self.stored = seen
