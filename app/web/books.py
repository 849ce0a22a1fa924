"""Working out the chances for a room's own decks, while its game goes on without them."""

import asyncio
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakSet

from app.engine.cards import Decks
from app.engine.refused import Refused
from app.engine.rules import Rules
from app.rooms.live.live_room import LiveRoom
from app.strategy.chances import book_cache
from app.strategy.chances.book import Book, work_out

from .worker import Queue, review_books, table_books

_MOST_WAITING = 20


class _Job(NamedTuple):
    task: asyncio.Task[None]
    rooms: WeakSet[LiveRoom]


class Books:
    def __init__(self) -> None:
        self._jobs: dict[tuple[Queue, book_cache.Key], _Job] = {}

    def ask_for(self, live: LiveRoom) -> None:
        """The room is told when its chances can be shown."""
        room = live.room
        if room.battle and not book_cache.known(room.pack.decks, room.rules):
            with suppress(Refused):  # its next request asks again
                self._start(table_books, room.pack.decks, room.rules).rooms.add(live)

    async def for_a_worker(self, decks: Decks, rules: Rules) -> Book | None:
        """What the worker must be given: nothing, if it can read the book from its file."""
        if not book_cache.known(decks, rules):
            await asyncio.shield(self._start(review_books, decks, rules).task)
        book = book_cache.known(decks, rules)
        if book is None:
            raise Refused("worker-died", seconds=1)
        return None if book is book_cache.stored(rules) else book

    def _start(self, queue: Queue, decks: Decks, rules: Rules) -> _Job:
        key = queue, book_cache.key_of(decks, rules)
        if key not in self._jobs:
            if sum(one is queue for one, _ in self._jobs) >= _MOST_WAITING:
                raise Refused("busy", seconds=30)
            task = asyncio.create_task(self._work_out(queue, decks, rules))
            self._jobs[key] = _Job(task, WeakSet())
        return self._jobs[key]

    async def _work_out(self, queue: Queue, decks: Decks, rules: Rules) -> None:
        with suppress(Refused):
            book_cache.keep(decks, await queue.run(work_out, decks, rules))
        for live in self._jobs.pop((queue, book_cache.key_of(decks, rules))).rooms:
            live.tell()
