"""Regular checks of the whole database, since damage may be in a part that no room has read."""

import asyncio
import logging
import time
from pathlib import Path

from .check import STOPPING, damage_in
from .folder import HOW_TO_RESTORE

# After a check, wait this many times as long as it took, so that checks use little of the CPU.
_REST_FOR_EACH_SECOND = 50
_PATIENCE_SECONDS = 0.25
_log = logging.getLogger(__name__)


class Health:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._damage: str | None = None
        self._due = 0.0
        self._checking: asyncio.Task[None] | None = None

    async def is_well(self) -> bool:
        """Start a check if one is due. If it is slow, return the result of the previous one."""
        if self._checking is None and time.monotonic() >= self._due:
            self._checking = asyncio.create_task(self._check())
        if self._checking:
            await asyncio.wait([self._checking], timeout=_PATIENCE_SECONDS)
        return self._damage is None

    async def _check(self) -> None:
        damage, seconds = await asyncio.to_thread(self._timed_check)
        if damage and not self._damage and not STOPPING.is_set():
            _log.error("The database is damaged: %s. %s", damage, HOW_TO_RESTORE)
        self._damage, self._checking = damage, None
        self._due = time.monotonic() + _REST_FOR_EACH_SECOND * seconds

    def _timed_check(self) -> tuple[str | None, float]:
        start = time.thread_time()
        return damage_in(self._path), time.thread_time() - start
