"""Work that would hold up other rooms goes to a worker process. A thread would still do so."""

import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from app.engine.refused import Refused
from app.priority import lower_priority

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_log = logging.getLogger(__name__)


class Queue:
    """One job at a time."""

    def __init__(self) -> None:
        self._turn = CapacityLimiter(1)

    async def run(self, work: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        try:
            async with self._turn:
                return await to_process.run_sync(_giving_way, work, *arguments, cancellable=True)
        except (BrokenWorkerProcess, ProcessLookupError):  # the latter if it died as it began
            _log.error("A worker process died. The next job starts a new one.")
            raise Refused("worker-died", seconds=1) from None


def _giving_way(work: Callable[..., _Result], *arguments: object) -> _Result:
    lower_priority()
    return work(*arguments)


in_worker = Queue().run
# A book takes seconds. Other work doesn't queue behind one, nor a review's behind those of tables.
table_books, review_books = Queue(), Queue()
