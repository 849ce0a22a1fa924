"""Work that would hold up other rooms is done in worker processes, in lanes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Literal, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from starlette.requests import Request

from app.engine.refused import Refused
from app.priority import at_low_priority

from .request.limits import Limits

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_log = logging.getLogger(__name__)


class Lane:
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

    task, watcher = asyncio.create_task(work), asyncio.create_task(cancel_on_hang_up())
    try:
        return await task
    except asyncio.CancelledError:
        if watcher.done():
            raise Refused("busy") from None
        raise
    finally:
        watcher.cancel()
