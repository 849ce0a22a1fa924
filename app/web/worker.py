"""Work that would hold up other rooms goes to one worker process. A thread would still do so."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process

from app.priority import lower_priority
from app.rooms.room import Refused

_MOST_WAITING = 8
_turns = CapacityLimiter(1)
_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


async def in_worker(work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    if _turns.statistics().tasks_waiting >= _MOST_WAITING:
        raise Refused(429, "busy")
    await to_process.run_sync(lower_priority, cancellable=True, limiter=_turns)
    return await to_process.run_sync(work, *arguments, cancellable=True, limiter=_turns)
