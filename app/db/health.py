"""Watching a running server's database for damage, and for files that have been removed.

SQLite goes on writing to a file that has been removed, and all that it writes there is lost.
"""

import asyncio
import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Lock

from sqlalchemy import Engine

from .check import read_fault, write_fault
from .connection import files_of
from .errors import DatabaseFault
from .folder import is_claimed

# After a full check, wait this many times as long as the check took, to limit its use of the CPU.
_REST_FACTOR = 50
# Anyone can trigger a check through /healthz, and a check writes to the disk.
_MIN_REST_SECONDS = 1
_STATUS_TIMEOUT_SECONDS = 0.25
# The first write waits this long for the first check, which is slow on a very large database.
_FIRST_CHECK_TIMEOUT_SECONDS = 3
# The server writes a lost file's name here, since `status` runs in another process and can't tell.
_LOST_FILE_NOTE = "lost-file"
_ADVICE = (
    "The database is damaged ({}). No more moves are accepted. Stop the server, and then run"
    " `bunker-hill status`. If it finds no damage, start the server again. Otherwise restore the"
    " backup that it names: see docs/hosting.md."
)
_RECOVERED = "The database is well again."
_log = logging.getLogger(__name__)


class Health:
    """Runs the checks in a thread when they are due, and remembers the results."""

    def __init__(self, engine: Engine, path: Path, stopping: Event) -> None:
        self._path, self._stopping = path, stopping
        self._files = OpenFiles(engine, path)
        self._fault: DatabaseFault | None = None  # The result of the latest check of any kind.
        self._read_fault: DatabaseFault | None = None  # The result of the latest full check.
        # Only a full check that succeeds clears this, so a check that can't run hides no damage.
        self._damage: DatabaseFault | None = None
        # When the next write check is due, and the next full check, which reads every page.
        self._due = self._full_check_due = 0.0
        self._checking: asyncio.Task[None] | None = None
        self._has_waited = False

    @property
    def is_undamaged(self) -> bool:
        return self._read_fault is None and self._damage is None

    def damage(self) -> DatabaseFault | None:
        """Why a write would be lost, if that is known. It is quick enough to ask at each commit."""
        return self._files.fault() or self._damage

    def report(self, fault: DatabaseFault) -> None:
        """Record a fault that a write ran into. The next check confirms or clears it."""
        if fault.is_damage:
            self._damage, self._full_check_due = fault, 0

    async def status(self) -> str:
        """Start a check if one is due. If it is slow, return the result of the previous one."""
        await self._check_if_due(_STATUS_TIMEOUT_SECONDS)
        fault = self._damage or self._fault
        return fault.status if fault else "ok"

    async def wait_for_first_check(self) -> None:
        if not self._has_waited and not self._due:
            self._has_waited = True
            await self._check_if_due(_FIRST_CHECK_TIMEOUT_SECONDS)

    def close(self) -> None:
        self._files.fault()  # This saves the moves in a log that has just been removed.
        self._files.close()

    async def _check_if_due(self, wait_seconds: float) -> None:
        if self._checking is None and time.monotonic() >= self._due:
            self._checking = asyncio.create_task(self._check())
        if self._checking:
            await asyncio.wait([self._checking], timeout=wait_seconds)

    async def _check(self) -> None:
        try:
            fault = await asyncio.to_thread(self._diagnose)
        except Exception as error:  # as when the system has no thread or memory to spare
            fault = self._read_fault = DatabaseFault("unchecked", self._path, repr(error))
            self._full_check_due = 0
        finally:
            self._checking, self._due = None, time.monotonic() + _MIN_REST_SECONDS
        if str(fault) != str(self._fault) and not self._stopping.is_set():
            _log.log(logging.ERROR if fault else logging.INFO, "%s", fault or _RECOVERED)
        self._fault = fault

    def _diagnose(self) -> DatabaseFault | None:
        if lost := self._files.fault():
            self._damage = lost
            return lost
        if time.monotonic() >= self._full_check_due:
            start = time.thread_time()
            fault = self._read_fault = read_fault(self._path, self._stopping)
            if fault is None or fault.is_damage:
                self._damage = fault
            rest = _REST_FACTOR * (time.thread_time() - start)
            self._full_check_due = time.monotonic() + rest
        return self._read_fault or write_fault(self._path)


class OpenFiles:
    """Detects that a file that SQLite has open has been removed or replaced."""

    def __init__(self, engine: Engine, path: Path) -> None:
        self._path = path
        self._fault: DatabaseFault | None = None
        self._lock = Lock()
        # While this connection is open, SQLite itself removes none of the files.
        self._connection = engine.raw_connection()
        self._connection.detach()
        self._run("PRAGMA schema_version")  # A read opens the log.
        self._opened = {file: file.stat() for file in files_of(path) if file.exists()}
        path.with_name(_LOST_FILE_NOTE).unlink(missing_ok=True)

    def fault(self) -> DatabaseFault | None:
        """A fault lasts until the server is restarted, which opens the files anew."""
        with self._lock:
            if self._fault is None and (lost := next(filter(self._is_lost, self._opened), None)):
                # Our connection can still read a removed log, so the moves in it can be saved.
                with suppress(sqlite3.Error):
                    self._run("PRAGMA wal_checkpoint(TRUNCATE)")
                with suppress(OSError):
                    self._path.with_name(_LOST_FILE_NOTE).write_text(lost.name, encoding="utf-8")
                self._fault = _lost_file_fault(self._path, lost.name)
            return self._fault

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _run(self, statement: str) -> None:
        with closing(self._connection.cursor()) as cursor:
            cursor.execute(statement)

    def _is_lost(self, file: Path) -> bool:
        try:
            return not os.path.samestat(file.stat(), self._opened[file])
        except FileNotFoundError:
            return True
        except OSError:  # The other checks name a lack of permission, or a failing disk.
            return False


def running_server_fault(path: Path) -> DatabaseFault | None:
    """For `status`: the fault of a running server that has lost one of its files."""
    note = path.with_name(_LOST_FILE_NOTE)
    if note.exists() and is_claimed(path.parent):
        return _lost_file_fault(path, note.read_text(encoding="utf-8"))
    return None


def _lost_file_fault(path: Path, name: str) -> DatabaseFault:
    detail = f"{name} was removed or replaced while the server was using it"
    return DatabaseFault("damaged", path, detail, _ADVICE)
