"""Working out the chances for a room's own decks, while its game goes on without them."""

import asyncio
from contextlib import suppress
from weakref import WeakSet

from app.engine.cards import Decks
from app.engine.rules import Rules
from app.rooms.live.live_room import LiveRoom
from app.rooms.refused import Refused
from app.strategy import shelf
from app.strategy.book import Book, work_out

from .worker import in_book_worker

_MOST_WAITING = 20


class Books:
    def __init__(self) -> None:
        self._under_way: dict[shelf.Key, tuple[asyncio.Task[None], WeakSet[LiveRoom]]] = {}

    def ask_for(self, live: LiveRoom) -> None:
        """The room is told when its chances can be shown."""
        room = live.room
        if room.battle and not shelf.known(room.pack.decks, room.rules):
            with suppress(Refused):  # its next request asks again
                self._start(room.pack.decks, room.rules)[1].add(live)

    async def for_a_worker(self, decks: Decks, rules: Rules) -> Book | None:
        """What the worker must be given: nothing, if it can read the book from its file."""
        if not shelf.known(decks, rules):
            await asyncio.shield(self._start(decks, rules)[0])
        book = shelf.known(decks, rules)
        if book is None:
            raise Refused("worker-died", seconds=1)
        return None if book is shelf.stored(rules) else book

    def _start(self, decks: Decks, rules: Rules) -> tuple[asyncio.Task[None], WeakSet[LiveRoom]]:
        key = shelf.key_of(decks, rules)
        if key not in self._under_way:
            if len(self._under_way) >= _MOST_WAITING:
                raise Refused("busy", seconds=30)
            self._under_way[key] = asyncio.create_task(self._work_out(decks, rules)), WeakSet()
        return self._under_way[key]

    async def _work_out(self, decks: Decks, rules: Rules) -> None:
        with suppress(Refused):
            shelf.keep(decks, await in_book_worker(work_out, decks, rules))
        for live in self._under_way.pop(shelf.key_of(decks, rules))[1]:
            live.tell()
