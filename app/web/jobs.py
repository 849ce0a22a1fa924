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
_Arguments = TypeVarTuple("_Arguments")
_log = logging.getLogger(__name__)


class JobQueue:
    """One job at a time. Addresses take turns: each has only its first job in the lane's queue."""

    def __init__(self, kind: Literal["short", "book"], limits: Limits) -> None:
        self._kind, self._limits = kind, limits
        self._queue = asyncio.Lock()
        self._address_queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[None]:
        with self._limits.job(self._kind, client):
            async with self._address_queues.setdefault(client, asyncio.Lock()), self._queue:
                yield

    async def run(
        self, client: str, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        async with self.turn(client):
            return await self.in_worker(work, *arguments)

    async def in_worker(
        self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Call this only while holding a turn."""
        call = partial(at_low_priority, work, *arguments)
        # With anyio's own limiter, of one job a core, the lanes would block each other on one core.
        job = asyncio.create_task(
            to_process.run_sync(call, cancellable=True, limiter=CapacityLimiter(1))
        )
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
    """Do the work of a request whose body has been read, and drop it if the visitor hangs up."""

    async def cancel_on_hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        task.cancel()

    task, open_socket = asyncio.create_task(work), asyncio.create_task(cancel_on_hang_up())
    try:
        return await task
    except asyncio.CancelledError:
        if open_socket.done():
            raise Refused("busy") from None
        raise
    finally:
        open_socket.cancel()


class Books:
    def __init__(self, folder: Path, queue: JobQueue) -> None:
        self._folder, self._queue = folder, queue
        self._waiting_rooms: dict[LiveRoom, asyncio.Task[None]] = {}

    def ask_for(self, live: LiveRoom, client: str) -> None:
        """A game in progress goes on without its book, and its room is told when that is ready."""
        is_due = _is_in_progress(live) and live not in self._waiting_rooms
        if is_due and not self._at_hand(live.room.deck_set.decks, live.room.rules):
            self._waiting_rooms[live] = asyncio.create_task(self._for_a_room(live, client))

    async def get(self, decks: Decks, rules: Rules, client: str) -> Book:
        while not (book := self._at_hand(decks, rules)):
            await self._work_out(decks, rules, client, is_wanted=lambda: True)
        return book

    def _at_hand(self, decks: Decks, rules: Rules) -> Book | None:
        book = book_cache.known(decks, rules)
        if book is None and (book := book_cache.read(self._folder, decks, rules)):
            book_cache.keep(decks, book)
        return book

    async def _for_a_room(self, live: LiveRoom, client: str) -> None:
        decks, rules = live.room.deck_set.decks, live.room.rules
        try:
            with suppress(Refused):  # the room's next request asks again
                await self._work_out(decks, rules, client, lambda: _is_in_progress(live))
                live.wake_sockets()
        finally:
            del self._waiting_rooms[live]

    async def _work_out(
        self, decks: Decks, rules: Rules, client: str, is_wanted: Callable[[], bool]
    ) -> None:
        async with self._queue.turn(client):
            # While this waited, the game may have ended, or another asked for the same book.
            if is_wanted() and not self._at_hand(decks, rules):
                book = await self._queue.in_worker(book_cache.make, self._folder, decks, rules)
                book_cache.keep(decks, book)


def _is_in_progress(live: LiveRoom) -> bool:
    battle = live.room.battle
    return battle is not None and not battle.game.over and not live.deleted
