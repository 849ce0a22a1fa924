"""The rooms in use. Every change is first committed, and then the open sockets are woken."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import AsyncExitStack
from weakref import WeakValueDictionary

from sqlalchemy.exc import DBAPIError, IntegrityError

from app.db.database import Database, Write
from app.engine.refused import Refused
from app.rooms.actions.computer_moves import with_servers_moves
from app.rooms.actions.hiding import shown_if_played_on
from app.rooms.room import Room
from app.rooms.store import save
from app.rooms.store.load import is_long, load_room, missing_rooms

from .live_room import LiveRoom

_KEPT_WITHOUT_SOCKETS = 256
_log = logging.getLogger(__name__)


def unavailable(error: DBAPIError) -> Refused:
    _log.error("The database failed: %s. `bunker-hill status` gives the cause.", error.orig)
    return Refused("unavailable", seconds=5)


class Rooms:
    def __init__(self, database: Database) -> None:
        self.database = database
        # A room stays in memory while a socket, a request or this short queue holds it.
        self._live: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: deque[LiveRoom] = deque(maxlen=_KEPT_WITHOUT_SOCKETS)
        self._long_loads = asyncio.Lock()
        self._adding: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, room_id: str) -> LiveRoom:
        live = self._live.get(room_id) or await self._load(room_id)
        if live is None or live.deleted:
            raise Refused("no-room")
        return live

    async def _load(self, room_id: str) -> LiveRoom | None:
        with self.database.read() as session:
            if not is_long(session, room_id):
                # Read without awaiting, so that two requests can't each load a copy.
                room = load_room(session, room_id)
                return room and self._keep(room)
        async with self._long_loads:
            if live := self._live.get(room_id):
                return live
            room = await self.database.read_in_thread(lambda session: load_room(session, room_id))
            return room and self._keep(room)

    async def drop_deleted(self) -> None:
        """Let go of rooms that the clean-up or the host's command has deleted."""
        in_use = list(self._live)
        for room_id in await self.database.read_in_thread(lambda one: missing_rooms(one, in_use)):
            if live := self._live.get(room_id):
                self._mark_deleted(live)

    def wake_all(self) -> None:
        for live in self._live.values():
            live.wake_sockets()

    def check_not_full(self) -> None:
        """A full database refuses new rooms and chat, so that games in play can go on."""
        if self.database.is_full():
            _log.warning("The database is at BUNKER_HILL_MAX_MB: new rooms and chat are refused.")
            raise Refused("full")

    async def add(self, room: Room) -> None:
        """The same press gives the same id, and may come again while the first is being stored."""
        async with self._adding.setdefault(room.id, asyncio.Lock()):
            with self.database.read() as session:
                if not missing_rooms(session, [room.id]):
                    return
            self.check_not_full()
            room = (await with_servers_moves(room))._replace(changed_at=int(time.time()))
            await self._commit(save.writes(None, room))
            self._keep(room)

    async def change(
        self,
        live: LiveRoom,
        action: Callable[[Room], Room],
        also: Callable[[Room], Iterable[Write]] = lambda _: (),
    ) -> None:
        """Return when the change is on disk. `also` gives the caller's own rows for that commit."""
        async with live.lock:
            if live.deleted:
                raise Refused("no-room")
            before = live.room
            room = action(before)
            if room is before:
                return
            room = shown_if_played_on(before, await with_servers_moves(room))
            room = room._replace(revision=room.revision + 1, changed_at=int(time.time()))
            await self._commit([*save.writes(before, room), *also(room)], live)
            live.room = room
        live.wake_sockets()

    async def change_together(
        self, lives: Sequence[LiveRoom], action: Callable[[list[Room]], list[Room]]
    ) -> None:
        """Change the seats of several rooms in one commit. The time of their last play stays."""
        async with AsyncExitStack() as locks:
            # Taking the locks in one order keeps two such changes from waiting for each other.
            for live in sorted(lives, key=lambda live: live.room.id):
                await locks.enter_async_context(live.lock)
            if lives[0].deleted:
                raise Refused("no-room")
            lives = [live for live in lives if not live.deleted]
            changes = [
                (live, room._replace(revision=room.revision + 1))
                for live, room in zip(lives, action([live.room for live in lives]), strict=True)
                if room is not live.room
            ]
            if changes:
                await self._commit(
                    write for live, room in changes for write in save.writes(live.room, room)
                )
            for live, room in changes:
                live.room = room
                live.wake_sockets()

    async def delete(self, live: LiveRoom, check: Callable[[Room], None]) -> None:
        async with live.lock:
            check(live.room)
            await self._commit([save.deletion(live.room.id)])
            self._mark_deleted(live)

    def _mark_deleted(self, live: LiveRoom) -> None:
        live.deleted = True
        self._live.pop(live.room.id, None)
        live.wake_sockets()

    async def _commit(self, writes: Iterable[Write], live: LiveRoom | None = None) -> None:
        try:
            await self.database.commit(list(writes))
        except DBAPIError as error:
            # A move breaks a foreign key if the host's command has just deleted its room.
            if live and isinstance(error, IntegrityError):
                await self.drop_deleted()
                if live.deleted:
                    raise Refused("no-room") from None
            raise unavailable(error) from None

    def _keep(self, room: Room) -> LiveRoom:
        live = self._live[room.id] = LiveRoom(room)
        self._recent.append(live)
        return live
