"""Whether the files that the server has open are still the ones in the data folder.

SQLite goes on writing to a file that has been removed, and all that it writes there is lost.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock

from sqlalchemy import Engine

from .connection import files_of
from .faults import Fault
from .folder import is_claimed

# This file names the one that was lost, since `status` runs in another process and can't tell.
_NOTE = "lost-file"
_ADVICE = (
    "The database is damaged ({}). No more moves are accepted. Stop the server, and then run"
    " `bunker-hill status`. If it finds no damage, start the server again. Otherwise restore the"
    " backup that it names: see docs/hosting.md."
)


def _fault(path: Path, name: str) -> Fault:
    detail = f"{name} was removed or replaced while the server was using it"
    return Fault("damaged", path, detail, _ADVICE)


def running_servers_fault(path: Path) -> Fault | None:
    note = path.with_name(_NOTE)
    if note.exists() and is_claimed(path.parent):
        return _fault(path, note.read_text(encoding="utf-8"))
    return None


class OpenFiles:
    def __init__(self, engine: Engine, path: Path) -> None:
        self._path = path
        self._fault: Fault | None = None
        self._lock = Lock()
        # While this connection is open, SQLite itself removes none of the files.
        self._connection = engine.raw_connection()
        self._connection.detach()
        self._run("PRAGMA schema_version")  # A read opens the log.
        self._opened = {file: file.stat() for file in files_of(path) if file.exists()}
        path.with_name(_NOTE).unlink(missing_ok=True)

    def fault(self) -> Fault | None:
        """A fault lasts until the server is restarted, which opens the files anew."""
        with self._lock:
            if self._fault is None and (lost := next(filter(self._is_lost, self._opened), None)):
                # Our connection can still read a removed log, so the moves in it can be saved.
                with suppress(sqlite3.Error):
                    self._run("PRAGMA wal_checkpoint(TRUNCATE)")
                with suppress(OSError):
                    self._path.with_name(_NOTE).write_text(lost.name, encoding="utf-8")
                self._fault = _fault(self._path, lost.name)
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
