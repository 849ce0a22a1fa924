"""Regular checks of the whole database, since damage may be in a part that no room has read."""

import asyncio
import logging
import time
from pathlib import Path

from .check import STOPPING, read_fault, write_fault
from .faults import Fault

# After reading every page, wait this many times as long as it took, to use little of the CPU.
_REST_FOR_EACH_SECOND = 50
# Anyone can ask for a check, and it writes to the disk.
_LEAST_REST_SECONDS = 1
_PATIENCE_SECONDS = 0.25
_log = logging.getLogger(__name__)


class Health:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._fault: Fault | None = None
        self._read_fault: Fault | None = None
        self._due = self._reading_due = 0.0
        self._checking: asyncio.Task[None] | None = None

    @property
    def is_whole(self) -> bool:
        return self._read_fault is None

    async def word(self) -> str:
        """Start a check if one is due. If it is slow, return the result of the previous one."""
        if self._checking is None and time.monotonic() >= self._due:
            self._checking = asyncio.create_task(self._check())
        if self._checking:
            await asyncio.wait([self._checking], timeout=_PATIENCE_SECONDS)
        return self._fault.word if self._fault else "ok"

    async def _check(self) -> None:
        try:
            fault = await asyncio.to_thread(self._diagnose)
        finally:
            self._checking, self._due = None, time.monotonic() + _LEAST_REST_SECONDS
        if str(fault) != str(self._fault) and not STOPPING.is_set():
            if fault:
                _log.error("%s", fault)
            else:
                _log.info("The database is well again.")
        self._fault = fault

    def _diagnose(self) -> Fault | None:
        if time.monotonic() >= self._reading_due:
            start = time.thread_time()
            self._read_fault = read_fault(self._path)
            rest = _REST_FOR_EACH_SECOND * (time.thread_time() - start)
            self._reading_due = time.monotonic() + rest
        return self._read_fault or write_fault(self._path)
