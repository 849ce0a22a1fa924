"""Tracking who is at a room's table, and how much of the game each player has seen.

The web layer reports these events to `Presence`:

    page_opened       a player loaded the table
    connected         a page's WebSocket is open, for as long as the `with` block lasts
    polled            a page without a WebSocket asked for changes
    in_view           a page says that its tab is visible, so its player has seen the latest
    change_at_table   a player submitted a form at the table
    change            a player changed the room from the list of games

Each event updates the room's `RoomPresence`, from which the `Notifier` decides who needs a
notification. Only rooms of two friends are tracked. In any other room, nobody waits for anybody.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy.exc import DBAPIError

from app.db.writes import Write
from app.engine.errors import Refused
from app.rooms.registry import LiveRoom, OpenSocket, RoomAction, Rooms
from app.rooms.room import Room

from . import store
from .last_seen import LastSeen, Progress, notification_due
from .notifier import Notifier
from .room_presence import RoomPresence
from .web_push import TTL_SECONDS, PushSender

_HERE_AFTER_POLL_SECONDS = 10
# After a restart, open pages get this long to reconnect and say that they are in view.
_RECONNECTING_SECONDS = 8


class FriendPresence(NamedTuple):
    """What a player is shown about their friend."""

    here: bool
    seen_at: int = 0  # When an absent friend was last here, to the minute.


class Presence:
    def __init__(self, rooms: Rooms, sender: PushSender) -> None:
        self._rooms = rooms
        self.notifier = Notifier(rooms.database, sender)
        self._tracked: WeakKeyDictionary[LiveRoom, RoomPresence] = WeakKeyDictionary()

    def room_presence(self, live: LiveRoom, browser: str | None = None) -> RoomPresence | None:
        """None if the room is not between friends, or if `browser` is only a spectator."""
        room = live.room
        if room.opponent != "friend" or (browser is not None and not room.seats_of(browser)):
            return None
        if live not in self._tracked:
            self._tracked[live] = RoomPresence(self._rooms.database, room.id)
        return self._tracked[live]

    def friend_of(self, live: LiveRoom, browser: str) -> FriendPresence | None:
        """Whether this player's friend is at the table. None if the player has no friend here."""
        if live.room.battle and (friends := self.room_presence(live, browser)):
            seat = 1 - live.room.seat_of(browser)
            here = friends.is_here(live, seat)
            return FriendPresence(here, 0 if here else friends.last_seen[seat].at // 60 * 60)
        return None

    def progress_seen(self, live: LiveRoom, browser: str) -> Progress | None:
        """How much of the game this browser's player has seen. None if that is not tracked."""
        friends = self.room_presence(live, browser)
        return friends.last_seen[live.room.seat_of(browser)].progress if friends else None

    async def change_at_table(self, live: LiveRoom, browser: str, action: RoomAction) -> None:
        """Change the room, and store in the same commit that the player has seen the result."""
        friends = self.room_presence(live)
        if friends is None:
            await self._rooms.change(live, action)
            return
        committed: list[LastSeen] = []

        def last_seen_writes(room: Room) -> list[Write]:
            nonlocal committed
            committed = friends.to_store_with_move(room, browser)
            return friends.writes(committed)

        await self._rooms.change(live, action, last_seen_writes)
        if committed:  # An action that changes nothing makes no commit.
            friends.stored = committed
        friends.record_look(live.room, browser)
        self.notifier.reschedule(live, friends)

    async def change(self, live: LiveRoom, action: RoomAction) -> None:
        """Change the room from a page that does not show its table, so nothing counts as seen."""
        await self._rooms.change(live, action)
        if friends := self.room_presence(live):
            self.notifier.reschedule(live, friends)

    async def page_opened(self, live: LiveRoom, browser: str) -> None:
        """Record that the player has seen the table. Store it now: a socket may never follow."""
        if friends := self.room_presence(live, browser):
            friends.record_look(live.room, browser)
            await friends.save(live)

    def in_view(self, live: LiveRoom, browser: str) -> None:
        """Record that the player is looking at the table, and so needs no notification.

        This is stored with the next move, so that watching a reveal costs no commit.
        """
        if friends := self.room_presence(live, browser):
            seat = live.room.seat_of(browser)
            friends.record_look(live.room, browser)
            friends.seen_on_page[seat] = notification_due(live.room, seat, friends.last_seen[seat])
            self.notifier.reschedule(live, friends)

    @asynccontextmanager
    async def connected(self, live: LiveRoom, open_socket: OpenSocket) -> AsyncIterator[None]:
        """Add a socket to the room for the length of the `with` block."""
        live.open_sockets.add(open_socket)
        if self.room_presence(live, open_socket.browser):
            live.wake_sockets()  # The friend's page shows that this player has arrived.
        try:
            yield
        finally:
            live.open_sockets.discard(open_socket)
            await self._page_closed(live, open_socket.browser)

    def polled(self, live: LiveRoom, browser: str) -> None:
        """Count a player without a socket as here, until a little after their last poll."""

        async def leave_later(friends: RoomPresence) -> None:
            await asyncio.sleep(_HERE_AFTER_POLL_SECONDS)
            del friends.poll_timers[browser]
            await self._page_closed(live, browser)

        if friends := self.room_presence(live, browser):
            if timer := friends.poll_timers.get(browser):
                timer.cancel()
            friends.poll_timers[browser] = asyncio.create_task(leave_later(friends))
            live.wake_sockets()

    async def _page_closed(self, live: LiveRoom, browser: str) -> None:
        if friends := self.room_presence(live, browser):
            seat = live.room.seat_of(browser)
            friends.last_seen[seat] = friends.last_seen[seat]._replace(at=int(time.time()))
            if not friends.is_here(live, seat):  # The player may have another page open.
                friends.seen_on_page[seat] = None
            live.wake_sockets()
            self.notifier.reschedule(live, friends)
            await friends.save(live)

    async def save_rooms_of(self, browser: str) -> None:
        """Store what is known only in memory, before the browser's list of games is queried."""
        for live, friends in list(self._tracked.items()):
            if live.room.seats_of(browser):
                await friends.save(live)

    async def resume(self) -> None:
        """After a restart, send the notifications that are still due."""
        with suppress(DBAPIError), self._rooms.database.read() as session:
            for room_id in store.rooms_that_may_notify(session, since=time.time() - TTL_SECONDS):
                with suppress(Refused):  # The room is damaged, or has just been deleted.
                    live = await self._rooms.get(room_id)
                    if friends := self.room_presence(live):
                        self.notifier.reschedule(live, friends, _RECONNECTING_SECONDS)
                await asyncio.sleep(0)  # Let requests run between rooms.
