"""Work that would hold up other rooms goes to one worker process. A thread would still do so."""

import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from app.priority import lower_priority
from app.rooms.refused import Refused

_one_at_a_time = CapacityLimiter(1)
_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_log = logging.getLogger(__name__)


async def in_worker(work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    try:
        async with _one_at_a_time:
            await to_process.run_sync(lower_priority, cancellable=True)
            return await to_process.run_sync(work, *arguments, cancellable=True)
    except BrokenWorkerProcess:
        _log.error("The worker process died. The next job starts a new one.")
        raise Refused("worker-died", seconds=1) from None
