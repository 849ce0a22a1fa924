"""Slow work, such as a book of chances, is queued and done in worker processes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from starlette.requests import Request

from app.engine.cards import Decks
from app.engine.errors import Refused
from app.engine.rules import Rules
from app.priority import at_low_priority
from app.rooms.registry import LiveRoom
from app.strategy.chances import book_cache
from app.strategy.chances.book import Book
from app.web.request.limits import Limits

_Result = TypeVar("_Result")
_Args = TypeVarTuple("_Args")
_log = logging.getLogger(__name__)


class JobQueue:
    """Runs one job at a time. Clients, identified by IP address, take turns.

    A job first waits for its client's own lock, and then for the shared one. So each client has at
    most one job in the shared queue, and can't crowd the others out.
    """

    def __init__(self, kind: Literal["short", "book"], limits: Limits) -> None:
        self._kind, self._limits = kind, limits
        self._queue = asyncio.Lock()
        self._address_queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        """Wait for the client's turn, and hold up the queue until the block ends."""
        with self._limits.job(self._kind, client):
            async with self._address_queues.setdefault(client, asyncio.Lock()), self._queue:
                yield

    async def run(
        self, client: str, work: Callable[[*_Args], _Result], *arguments: *_Args
    ) -> _Result:
        async with self.turn(client):
            return await self.in_worker(work, *arguments)

    async def in_worker(self, work: Callable[[*_Args], _Result], *arguments: *_Args) -> _Result:
        """Call this only while holding a turn."""
        function = partial(at_low_priority, work, *arguments)
        # With anyio's default limit of one job per core, our queues would block each other.
        limiter = CapacityLimiter(1)
        job = asyncio.create_task(to_process.run_sync(function, cancellable=True, limiter=limiter))
        try:
            return await asyncio.shield(job)
        except (BrokenWorkerProcess, ProcessLookupError):  # the latter if it died as it began
            _log.error("A worker process died. The next job starts a new one.")
            raise Refused("worker-died", seconds=1) from None
        finally:
            # A job that has begun is finished even if nobody awaits it. Stopping it would kill
            # its worker, and the next visitor would have to wait for a new one to start.
            await asyncio.gather(job, return_exceptions=True)


async def while_awaited(request: Request, work: Coroutine[Any, Any, _Result]) -> _Result:
    """Await `work`, and cancel it if the client disconnects. Read the request's body first."""

    async def cancel_on_disconnect() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        task.cancel()

    task, watcher = asyncio.create_task(work), asyncio.create_task(cancel_on_disconnect())
    try:
        return await task
    except asyncio.CancelledError:
        if watcher.done():
            raise Refused("busy") from None
        raise
    finally:
        watcher.cancel()


class Books:
    """Gets the book of chances for a set of decks: from memory, from disk, or from a worker."""

    def __init__(self, folder: Path, queue: JobQueue) -> None:
        self._folder, self._queue = folder, queue
        self._waiting_rooms: dict[LiveRoom, asyncio.Task[None]] = {}

    def ask_for(self, live: LiveRoom, client: str) -> None:
        """Start computing a room's book if it is missing. Play goes on without it meanwhile."""
        is_needed = _is_in_progress(live) and live not in self._waiting_rooms
        if is_needed and not self._cached(live.room.deck_set.decks, live.room.rules):
            self._waiting_rooms[live] = asyncio.create_task(self._compute_for_room(live, client))

    async def get(self, decks: Decks, rules: Rules, client: str) -> Book:
        """Return the book, waiting for it to be computed if necessary."""
        while not (book := self._cached(decks, rules)):
            await self._compute(decks, rules, client, is_wanted=lambda: True)
        return book

    def _cached(self, decks: Decks, rules: Rules) -> Book | None:
        book = book_cache.known(decks, rules)
        if book is None and (book := book_cache.read(self._folder, decks, rules)):
            book_cache.keep(decks, book)
        return book

    async def _compute_for_room(self, live: LiveRoom, client: str) -> None:
        decks, rules = live.room.deck_set.decks, live.room.rules
        try:
            with suppress(Refused):  # the room's next request asks again
                await self._compute(decks, rules, client, lambda: _is_in_progress(live))
                live.wake_sockets()
        finally:
            del self._waiting_rooms[live]

    async def _compute(
        self, decks: Decks, rules: Rules, client: str, is_wanted: Callable[[], bool]
    ) -> None:
        async with self._queue.turn(client):
            # While this waited, the game may have ended, or another job made the same book.
            if is_wanted() and not self._cached(decks, rules):
                book = await self._queue.in_worker(book_cache.make, self._folder, decks, rules)
                book_cache.keep(decks, book)


def _is_in_progress(live: LiveRoom) -> bool:
    battle = live.room.battle
    return battle is not None and not battle.game.over and not live.deleted
