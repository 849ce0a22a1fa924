"""The rooms in use, and the one way to change them: commit, then tell."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable
from weakref import WeakValueDictionary

from sqlalchemy.exc import DBAPIError

from app.db.database import Database, Write
from app.rooms.actions.reply import with_computers_moves
from app.rooms.refused import Refused
from app.rooms.room import GUEST, HOST, Room
from app.rooms.store import save
from app.rooms.store.load import load_room

from .live_room import LiveRoom
from .notices import Notices

_KEPT_WITHOUT_SOCKETS = 256
_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, database: Database, notices: Notices) -> None:
        self.database = database
        self.notices = notices
        # A room stays in memory while a socket, a request or this short queue holds it.
        self._live: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: deque[LiveRoom] = deque(maxlen=_KEPT_WITHOUT_SOCKETS)

    def get(self, room_id: str) -> LiveRoom:
        live = self._live.get(room_id)
        if live is None:
            # Read without awaiting, so that two requests can't each load a copy.
            with self.database.read() as session:
                room = load_room(session, room_id)
            live = room and self._keep(room)
        if not live or live.deleted:
            raise Refused("no-room")
        return live

    async def add(self, room: Room) -> None:
        now = int(time.time())
        room = with_computers_moves(room)._replace(changed_at=now, seen_at=(now, now))
        await self._commit(save.writes(None, room))
        self._keep(room)

    async def change(self, live: LiveRoom, browser: str, action: Callable[[Room], Room]) -> None:
        """Do what `browser` asks, and return when it is on disk."""
        async with live.lock:
            if live.deleted:
                raise Refused("no-room")
            before, now = live.room, int(time.time())
            room = action(before)
            if room is before:
                return
            room, seen_at = with_computers_moves(room), _seen(room, browser, now)
            room = room._replace(revision=room.revision + 1, changed_at=now, seen_at=seen_at)
            await self._commit(save.writes(before, room))
            live.room = room
        live.tell()
        self.notices.follow(live, before, browser)

    async def note_seen(self, live: LiveRoom, browser: str) -> None:
        """Remember when a player was last here. That is no change to the game."""
        async with live.lock:
            before = live.room
            room = before._replace(seen_at=_seen(before, browser, int(time.time())))
            if room.seen_at != before.seen_at:
                await self._commit(save.writes(before, room))
                live.room = room

    async def delete(self, live: LiveRoom, check: Callable[[Room], None]) -> None:
        async with live.lock:
            check(live.room)
            await self._commit([save.deletion(live.room.id)])
            live.deleted = True
        live.tell()

    async def _commit(self, writes: Iterable[Write]) -> None:
        try:
            await self.database.commit(list(writes))
        except DBAPIError as error:
            _log.error("The database failed: %s", error.orig)
            raise Refused("unavailable", seconds=5) from None

    def _keep(self, room: Room) -> LiveRoom:
        live = self._live[room.id] = LiveRoom(room)
        self._recent.append(live)
        return live


def _seen(room: Room, browser: str, now: int) -> tuple[int, int]:
    seats = room.seats_of(browser)
    host, guest = room.seen_at
    return now if HOST in seats else host, now if GUEST in seats else guest
