"""A room while it is in use: who is watching it, and which players are there."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.decks.faults import Fault
from app.rooms.room import Room
from app.rooms.summons import Summons
from app.rooms.table import Table, table_for
from app.tunnel.tunnel import Sharing


@dataclass(eq=False)
class Watcher:
    """An open socket."""

    browser: str
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class LiveRoom:
    """The only copy of a room in memory. `room` is always what is on disk."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.deleted = False
        self.lock = asyncio.Lock()
        self.watchers: set[Watcher] = set()
        self.pollers: dict[str, asyncio.Task[None]] = {}
        # For each seat: the summons that a tab in view has reported, and a notice under way.
        self.seen: dict[int, Summons | None] = {}
        self.notices: dict[int, asyncio.Task[None]] = {}
        # The seats that have had the table open since the latest reveal. The room's next commit
        # stores this, so that watching a reveal needs no commit of its own.
        self.looked: set[int] = set()
        # The remarks on the room's deck file, kept until a player has been shown them.
        self.remarks: Sequence[Fault] = ()

    def wake_sockets(self) -> None:
        for watcher in self.watchers:
            watcher.woken.set()

    def look(self, browser: str) -> None:
        self.looked.update(self.room.seats_of(browser))

    @property
    def as_seen(self) -> Room:
        """The room, with no reveal waiting for those who have looked since it was stored."""
        room = self.room
        if room.reveal_waits.isdisjoint(self.looked):
            return room
        return room._replace(reveal_waits=room.reveal_waits - self.looked)

    @property
    def present(self) -> list[int]:
        """The seats that have a page open."""
        browsers = {watcher.browser for watcher in self.watchers}.union(self.pollers)
        return [
            n for n, seat in enumerate(self.room.seats) if not browsers.isdisjoint(seat.browsers)
        ]

    def table_for(self, browser: str, sharing: Sharing | None = None) -> Table:
        return table_for(self.room, browser, self.present, sharing)
