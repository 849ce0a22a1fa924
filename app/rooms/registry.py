"""The rooms in memory, and the one way to change a room: lock, act, commit, wake the sockets.

Start with `Rooms.change`, which every move goes through.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session

from app.db.database import Database
from app.db.models import RoomRow
from app.db.writes import Write, delete_row
from app.decks.errors import DeckProblem
from app.engine.errors import Refused
from app.records.record import BadRecord

from .actions.autoplay import with_servers_moves
from .actions.seating import unhide_if_played
from .room import ChatMessage, Room
from .store import queries, rows
from .store.load import DamagedRoom, is_slow_to_load, load_chat, load_room

# An action returns the next Room, or the same object if nothing changes, or raises Refused.
RoomAction = Callable[[Room], Room]
_WritesFor = Callable[[Room], Iterable[Write]]
_RECENT_ROOMS_KEPT = 256
_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class OpenSocket:
    """One page's WebSocket. Setting `woken` makes the socket send the page what has changed."""

    browser: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class LiveRoom:
    """The only copy of a room in memory, with its lock and its open sockets."""

    def __init__(self, room: Room) -> None:
        self.room = room  # Always equal to what is on disk.
        self.deleted = False
        self.lock = asyncio.Lock()
        self.open_sockets: set[OpenSocket] = set()
        # The remarks on the room's deck file, kept until a player has been shown them.
        self.remarks: Sequence[DeckProblem] = ()

    def wake_sockets(self) -> None:
        for open_socket in self.open_sockets:
            open_socket.woken.set()


def unavailable(error: DBAPIError) -> Refused:
    """Log a database failure, and return the refusal that the player gets for it."""
    _log.error("The database failed: %s. `bunker-hill status` gives the cause.", error.orig)
    return Refused("unavailable", seconds=5)


class Rooms:
    """Loads rooms on demand, and makes every change to them."""

    def __init__(self, database: Database) -> None:
        self.database = database
        # The ids of rooms found damaged, until a background job has noted them for `status`.
        self.newly_damaged: set[str] = set()
        # A room stays in memory while a socket, a request or `_recent` refers to it.
        self._live: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: deque[LiveRoom] = deque(maxlen=_RECENT_ROOMS_KEPT)
        self._slow_load_lock = asyncio.Lock()
        self._add_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def change(
        self, live: LiveRoom, action: RoomAction, other_writes: _WritesFor = lambda _: ()
    ) -> None:
        """Apply an action, let the computer reply, and return once both are on disk.

        `other_writes` is given the new room, and its writes go into the same commit. If the action
        or the commit raises, the room in memory stays as it was.
        """
        async with live.lock:
            if live.deleted:
                raise Refused("no-room")
            before = live.room
            room = action(before)
            if room is before:
                return
            room = await with_servers_moves(room)
            room = unhide_if_played(before, room)
            room = room._replace(revision=room.revision + 1, changed_at=int(time.time()))
            await self._save([(before, room)], other_writes(room))
            live.room = room
        live.wake_sockets()

    async def change_together(
        self, first: LiveRoom, other_ids: Iterable[str], action: Callable[[list[Room]], list[Room]]
    ) -> None:
        """Change the seats of several rooms in one commit. The action's list begins with `first`.

        Nobody has played in these rooms, so their `changed_at` stays.
        """
        lives = [first]
        for room_id in set(other_ids) - {first.room.id}:
            with suppress(Refused):  # One damaged or deleted room must not block the others.
                lives.append(await self.get(room_id))
        async with AsyncExitStack() as locks:
            # Always taking the locks in the same order prevents a deadlock.
            for live in sorted(lives, key=lambda live: live.room.id):
                await locks.enter_async_context(live.lock)
            if first.deleted:
                raise Refused("no-room")
            lives = [live for live in lives if not live.deleted]
            changed = {
                live: room._replace(revision=room.revision + 1)
                for live, room in zip(lives, action([live.room for live in lives]), strict=True)
                if room is not live.room
            }
            if changed:
                await self._save([(live.room, room) for live, room in changed.items()])
            for live, room in changed.items():
                live.room = room
                live.wake_sockets()

    async def add(self, room: Room) -> None:
        """Store a new room. A repeated request makes the same id, and then nothing is stored."""
        async with self._add_locks.setdefault(room.id, asyncio.Lock()):
            with self.database.read() as session:
                if not queries.missing_rooms(session, [room.id]):
                    return
            self.check_not_full()
            room = (await with_servers_moves(room))._replace(changed_at=int(time.time()))
            await self._save([(None, room)])
            self._keep(room)

    async def _save(
        self, changes: Sequence[tuple[Room | None, Room]], other_writes: Iterable[Write] = ()
    ) -> None:
        """Commit pairs of (before, after). The tests wrap this to check that rooms load back."""
        writes = [write for before, room in changes for write in rows.writes(before, room)]
        try:
            await self.database.commit([*writes, *other_writes])
        except DBAPIError as error:
            # A move breaks a foreign key if `bunker-hill delete` has just deleted its room.
            before = changes[0][0]
            if before and isinstance(error, IntegrityError):
                await self.drop_deleted()
                if before.id not in self._live:
                    raise Refused("no-room") from None
            raise unavailable(error) from None

    async def get(self, room_id: str) -> LiveRoom:
        """Return the room, loading it if it is not in memory. An unknown id is refused."""
        live = self._live.get(room_id)
        if live is None:
            with self.reporting_damage(room_id):
                live = await self._load(room_id)
        if live is None or live.deleted:
            raise Refused("no-room")
        return live

    async def _load(self, room_id: str) -> LiveRoom | None:
        with self.database.read() as session:
            if not is_slow_to_load(session, room_id):
                # Read without awaiting, so that two requests can't each load a copy.
                room = load_room(session, room_id)
                return room and self._keep(room)
        async with self._slow_load_lock:
            if live := self._live.get(room_id):  # Another request loaded it while we waited.
                return live
            room = await self.database.read_in_thread(lambda session: load_room(session, room_id))
            return room and self._keep(room)

    def _keep(self, room: Room) -> LiveRoom:
        live = self._live[room.id] = LiveRoom(room)
        self._recent.append(live)
        return live

    async def read(self, room: Room, query: Callable[[Session], _Result]) -> _Result:
        """Run a slow query about one room in a thread."""
        with self.reporting_damage(room.id):
            return await self.database.read_in_thread(query)

    def read_chat(self, room: Room, most: int, before: int) -> tuple[ChatMessage, ...]:
        with self.database.read() as session:
            return load_chat(session, room.id, most, before)

    @contextmanager
    def reporting_damage(self, room_id: str) -> Iterator[None]:
        """Log a room whose rows or games turn out to be damaged, and refuse the request."""
        try:
            yield
        except (DamagedRoom, BadRecord):
            # Only the end of the id is logged, since anyone who knows the id can open the room.
            ending = room_id[-4:]
            _log.error("The room whose id ends in %s is damaged: see `bunker-hill status`.", ending)
            self.newly_damaged.add(room_id)
            raise Refused("damaged-room") from None

    def wake_all(self) -> None:
        for live in self._live.values():
            live.wake_sockets()

    def check_not_full(self) -> None:
        """A full database refuses new rooms and chat, so that games in play can go on."""
        if self.database.is_full():
            _log.warning("The database is at BUNKER_HILL_MAX_MB: new rooms and chat are refused.")
            raise Refused("full")

    async def delete(self, live: LiveRoom, check: Callable[[Room], None]) -> None:
        """Delete a room, unless `check` raises. The lock keeps a guest from joining in between."""
        async with live.lock:
            check(live.room)
            try:
                await self.database.commit([delete_row(RoomRow, id=live.room.id)])
            except DBAPIError as error:
                raise unavailable(error) from None
            self._mark_deleted(live)

    async def drop_deleted(self) -> None:
        """Remove from memory the rooms that the clean-up or `bunker-hill delete` has deleted."""
        missing = partial(queries.missing_rooms, room_ids=list(self._live))
        for room_id in await self.database.read_in_thread(missing):
            if live := self._live.get(room_id):
                self._mark_deleted(live)

    def _mark_deleted(self, live: LiveRoom) -> None:
        live.deleted = True
        self._live.pop(live.room.id, None)
        live.wake_sockets()
