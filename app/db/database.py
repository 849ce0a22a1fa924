"""The server's database: short reads, and one writer that commits all that is waiting at once."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import inf
from pathlib import Path
from threading import Event, Lock
from typing import TypeVar

from sqlalchemy import Engine, text
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError
from sqlmodel import Session, select

from .connection import BYTES_USED
from .errors import fault_of
from .health import Health
from .models import RoomRow
from .writes import Write

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


def bytes_used(session: Session) -> int:
    return int(session.scalar(text(BYTES_USED)))


class Database:
    """Reads run on the caller's thread. All writes go through `commit` to one writer thread."""

    def __init__(self, engine: Engine, max_mb: float = inf) -> None:
        self._engine, self._max_mb = engine, max_mb
        self._path = Path(str(engine.url.database))
        self.stopping = Event()  # Set by `close`, to abort any long check or backup in a thread.
        self.backup_lock = Lock()  # Held during a backup, so that only one runs at a time.
        self._health = Health(engine, self._path, self.stopping)
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def read(self) -> Session:
        return Session(self._engine)

    async def read_in_thread(self, reading: Callable[[Session], _Result]) -> _Result:
        """Run a read that may be slow, without blocking the event loop."""

        def read() -> _Result:
            with self.read() as session:
                return reading(session)

        return await asyncio.to_thread(read)

    async def state(self) -> tuple[str, bool]:
        """For /healthz: the status, and whether the database is readable and undamaged."""
        status = await self._health.status()
        try:
            with self.read() as session:
                session.exec(select(RoomRow.id).limit(1)).first()
        except DBAPIError:
            return "unavailable" if status == "ok" else status, False
        return status, self._health.is_undamaged

    def is_full(self) -> bool:
        with self.read() as session:
            return bytes_used(session) > self._max_mb * 2**20

    async def commit(self, writes: Sequence[Write]) -> None:
        """Return when all of `writes` is on disk; raise if none of it is, or on known damage."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

    def close(self) -> None:
        self.stopping.set()
        self._thread.shutdown()
        self._engine.dispose()
        self._health.close()

    async def _flush(self) -> None:
        """Write the waiting commits in batches, so that many moves share one slow fsync."""
        loop = asyncio.get_running_loop()
        await self._health.wait_for_first_check()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [writes for writes, _ in batch]
            failures = await loop.run_in_executor(self._thread, self._write_all, changes)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._flushing = None

    def _write_all(self, changes: Sequence[Sequence[Write]]) -> list[Exception | None]:
        """Write all changes in one transaction. If it fails, write each one separately."""
        failure = self._write([write for writes in changes for write in writes])
        if failure is None or len(changes) == 1 or _is_lock(failure):
            return [failure] * len(changes)
        return [self._write(writes) for writes in changes]

    def _write(self, writes: Sequence[Write]) -> Exception | None:
        # A damaged database must be restored from a backup, which would lose this write.
        if damage := self._health.damage():
            _log.error("%s", damage)
            return OperationalError(None, None, Exception("it is damaged"))
        try:
            with self._engine.begin() as connection:
                for statement, values in writes:
                    connection.execute(statement, values)
        except Exception as error:
            if isinstance(error, DBAPIError) and not isinstance(error, IntegrityError):
                _log.error("%s", fault := fault_of(error, self._path))
                self._health.report(fault)
            return error
        return None


def _is_lock(failure: Exception) -> bool:
    """Writing the changes separately would not help with a lock: each would wait in turn."""
    return isinstance(failure, OperationalError) and "database is locked" in str(failure.orig)
