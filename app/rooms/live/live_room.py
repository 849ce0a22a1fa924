"""A room while it is in use, with its lock and its open sockets."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from app.decks.faults import Fault
from app.rooms.room import Room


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
        # The remarks on the room's deck file, kept until a player has been shown them.
        self.remarks: Sequence[Fault] = ()

    def wake_sockets(self) -> None:
        for watcher in self.watchers:
            watcher.woken.set()
