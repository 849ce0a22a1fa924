"""A room while it is in use: who is watching it, and which players are there."""

import asyncio
from dataclasses import dataclass, field

from app.rooms.room import Room
from app.rooms.table import Table, table_for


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
        # For each seat, a notice that goes out unless a tab in view reports in time.
        self.notices: dict[int, asyncio.TimerHandle] = {}

    def tell(self) -> None:
        for watcher in self.watchers:
            watcher.woken.set()

    @property
    def present(self) -> list[int]:
        """The seats that have a page open."""
        browsers = {watcher.browser for watcher in self.watchers}.union(self.pollers)
        return [
            n for n, seat in enumerate(self.room.seats) if not browsers.isdisjoint(seat.browsers)
        ]

    def table_for(self, browser: str) -> Table:
        return table_for(self.room, browser, self.present)

    def in_view(self, browser: str) -> None:
        for seat in self.room.seats_of(browser):
            if notice := self.notices.pop(seat, None):
                notice.cancel()
