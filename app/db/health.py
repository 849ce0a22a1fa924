"""Regular checks of the whole database, since damage may be in a part that no room has read."""

import asyncio
import logging
import time
from pathlib import Path

from sqlalchemy import Engine

from .check import STOPPING, read_fault, write_fault
from .faults import Fault
from .open_files import OpenFiles

# After reading every page, wait this many times as long as it took, to use little of the CPU.
_REST_FOR_EACH_SECOND = 50
# Anyone can ask for a check, and it writes to the disk.
_LEAST_REST_SECONDS = 1
_PATIENCE_SECONDS = 0.25
# The first check of a very large database takes longer, and play does not wait for its end.
_FIRST_PATIENCE_SECONDS = 3
_log = logging.getLogger(__name__)


class Health:
    def __init__(self, engine: Engine, path: Path) -> None:
        self._path = path
        self._files = OpenFiles(engine, path)
        self._fault: Fault | None = None
        self._read_fault: Fault | None = None
        # Only a check that reads every page clears this, so a check that fails hides no damage.
        self._damage: Fault | None = None
        self._due = self._reading_due = 0.0
        self._checking: asyncio.Task[None] | None = None
        self._has_waited = False

    @property
    def is_whole(self) -> bool:
        return self._read_fault is None and self._damage is None

    def damage(self) -> Fault | None:
        """Why a write would be lost, if that is known. It is quick enough to ask at each commit."""
        return self._files.fault() or self._damage

    def note(self, fault: Fault) -> None:
        """Hear of a fault that a write has met, which the next check then confirms or clears."""
        if fault.is_damage:
            self._damage, self._reading_due = fault, 0

    async def word(self) -> str:
        """Start a check if one is due. If it is slow, return the result of the previous one."""
        await self._check_if_due(_PATIENCE_SECONDS)
        fault = self._damage or self._fault
        return fault.word if fault else "ok"

    async def wait_for_first_check(self) -> None:
        if not self._has_waited and not self._due:
            self._has_waited = True
            await self._check_if_due(_FIRST_PATIENCE_SECONDS)

    def close(self) -> None:
        self._files.fault()  # This saves the moves in a log that has just been removed.
        self._files.close()

    async def _check_if_due(self, patience: float) -> None:
        if self._checking is None and time.monotonic() >= self._due:
            self._checking = asyncio.create_task(self._check())
        if self._checking:
            await asyncio.wait([self._checking], timeout=patience)

    async def _check(self) -> None:
        try:
            fault = await asyncio.to_thread(self._diagnose)
        except Exception as error:  # as when the system has no thread or memory to spare
            fault = self._read_fault = Fault("unchecked", self._path, repr(error))
            self._reading_due = 0
        finally:
            self._checking, self._due = None, time.monotonic() + _LEAST_REST_SECONDS
        if str(fault) != str(self._fault) and not STOPPING.is_set():
            if fault:
                _log.error("%s", fault)
            else:
                _log.info("The database is well again.")
        self._fault = fault

    def _diagnose(self) -> Fault | None:
        if lost := self._files.fault():
            self._damage = lost
            return lost
        if time.monotonic() >= self._reading_due:
            start = time.thread_time()
            fault = self._read_fault = read_fault(self._path)
            if fault is None or fault.is_damage:
                self._damage = fault
            rest = _REST_FOR_EACH_SECOND * (time.thread_time() - start)
            self._reading_due = time.monotonic() + rest
        return self._read_fault or write_fault(self._path)
