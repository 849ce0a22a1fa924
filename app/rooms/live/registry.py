"""The rooms in use. Every change is first committed, and then the open sockets are woken."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

from sqlalchemy.exc import DBAPIError, IntegrityError

from app.db.database import Database, Write
from app.engine.refused import Refused
from app.push.pusher import KEPT_SECONDS, Pusher
from app.rooms.actions.computer_moves import with_servers_moves
from app.rooms.actions.hiding import shown_if_played_on
from app.rooms.room import GUEST, HOST, Room
from app.rooms.store import save
from app.rooms.store.listing import Listed, rooms_of_browser
from app.rooms.store.load import is_long, load_room, missing_rooms
from app.rooms.store.subscriptions import rooms_that_may_owe
from app.rooms.summons import has_revealed, summons_for, with_press, with_seen

from .live_room import LiveRoom
from .notices import Notices

_KEPT_WITHOUT_SOCKETS = 256
# Time for open pages to come back after a restart, and say that they are in view.
_RECONNECTING_SECONDS = 8
_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, database: Database, pusher: Pusher) -> None:
        self.database = database
        self.notices = Notices(database, pusher, self._amend)
        # A room stays in memory while a socket, a request or this short queue holds it.
        self._live: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: deque[LiveRoom] = deque(maxlen=_KEPT_WITHOUT_SOCKETS)
        self._long_loads = asyncio.Lock()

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

    def listed(self, browser: str, page: int = 1, room: str | None = None) -> list[Listed]:
        """A page of a browser's list of games, or only the row of one `room`."""
        # The database learns that a reveal was watched only at the room's next commit.
        watched = [
            room_id
            for room_id, live in self._live.items()
            for seat in live.room.reveal_waits & live.looked
            if browser in live.room.seats[seat].browsers
        ]
        with self.database.read() as session:
            return rooms_of_browser(session, browser, page, room, watched)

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
        with self.database.read() as session:
            if not missing_rooms(session, [room.id]):  # The same press has come again.
                return
        self.check_not_full()
        now = int(time.time())
        room = with_servers_moves(room)._replace(changed_at=now, seen_at=(now, now))
        await self._commit(save.writes(None, room))
        self._keep(room)

    async def change(self, live: LiveRoom, browser: str, action: Callable[[Room], Room]) -> None:
        """Do what `browser` asks, and return when it is on disk."""
        async with live.lock:
            if live.deleted:
                raise Refused("no-room")
            before, now = live.as_seen, int(time.time())
            room = action(before)
            if room is before:
                return
            room = with_press(before, with_servers_moves(room), browser)
            room = shown_if_played_on(before, room)
            seen_at = _seen(room, browser, now)
            room = room._replace(revision=room.revision + 1, changed_at=now, seen_at=seen_at)
            await self._commit(save.writes(before, room), live)
            live.room = room
            if has_revealed(before, room):
                live.looked.clear()
        live.wake_sockets()
        self.notices.reschedule(live)

    async def note_opening(self, live: LiveRoom, browser: str) -> None:
        """Store now that a player has loaded the table, since the page may never open a socket."""
        live.look(browser)
        if not live.room.reveal_waits.isdisjoint(live.room.seats_of(browser)):
            with suppress(Refused):
                await self._amend(live, lambda room: room)

    async def note_leaving(self, live: LiveRoom, browser: str) -> None:
        """Remember when a player was last here, and what they had seen."""

        def left(room: Room) -> Room:
            for seat in room.seats_of(browser):
                if live.seen.get(seat) == summons_for(room, seat):
                    room = with_seen(room, seat)
            return room._replace(seen_at=_seen(room, browser, int(time.time())))

        with suppress(Refused):
            await self._amend(live, left)

    async def resume_notices(self) -> None:
        """After a restart, send the notices that are still owed."""
        with suppress(DBAPIError), self.database.read() as session:
            for room_id in rooms_that_may_owe(session, since=time.time() - KEPT_SECONDS):
                with suppress(Refused):
                    self.notices.reschedule(await self.get(room_id), _RECONNECTING_SECONDS)
                await asyncio.sleep(0)

    async def _amend(self, live: LiveRoom, amendment: Callable[[Room], Room]) -> None:
        """Store what players have seen or been told. No page shows this, so no socket is woken."""
        async with live.lock:
            room = amendment(live.as_seen)
            if room != live.room and not live.deleted:
                await self._commit(save.writes(live.room, room), live)
                live.room = room

    async def delete(self, live: LiveRoom, check: Callable[[Room], None]) -> None:
        async with live.lock:
            check(live.room)
            await self._commit([save.deletion(live.room.id)])
            self._mark_deleted(live)

    def _mark_deleted(self, live: LiveRoom) -> None:
        live.deleted = True
        self._live.pop(live.room.id, None)
        live.wake_sockets()
        self.notices.reschedule(live)

    async def _commit(self, writes: Iterable[Write], live: LiveRoom | None = None) -> None:
        try:
            await self.database.commit(list(writes))
        except DBAPIError as error:
            # A move breaks a foreign key if the host's command has just deleted its room.
            if live and isinstance(error, IntegrityError):
                await self.drop_deleted()
                if live.deleted:
                    raise Refused("no-room") from None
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
