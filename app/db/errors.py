"""Diagnosing why the database can't be used, with advice for the log, /healthz and commands."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Literal

from sqlalchemy.exc import DBAPIError

from . import FULL_DISK
from .connection import wal_of

# What /healthz reports when all is not well. docs/hosting.md explains each value.
Status = Literal[
    "damaged", "full", "low", "locked", "denied", "failing", "unchecked", "unavailable"
]
ERRORS = (OSError, sqlite3.Error, DBAPIError)
_ADVICE: dict[Status, str] = {
    "damaged": "The database is damaged ({}). Stop the server, and run `bunker-hill restore` on the"
    " last good backup, which `bunker-hill status` names: see docs/hosting.md.",
    "full": "The disk is full ({}). Free some space. What was saved is safe.",
    "low": "The disk is nearly full ({}). Free some space.",
    "locked": "Another program has locked the database ({}). Close it. What was saved is safe.",
    "denied": "Permission is denied ({}). Run `chown -R {user}` and `chmod -R u+rwX` on the folder"
    " (with Docker, the host's). A disk that has turned read-only by itself may be failing.",
    "failing": "The disk is failing or not connected ({}). Check it, and if it is failing, stop the"
    " server and copy the whole data folder to another.",
    "unchecked": "The database could not be checked ({}). The machine may be short of memory or"
    " processes.",
    "unavailable": "{}.",
}
_SYSTEM_ERRORS: dict[int | None, Status] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "denied"),
    errno.EIO: "failing",
}
_SQLITE_ERRORS: dict[int, Status] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_READONLY: "denied",
    sqlite3.SQLITE_CANTOPEN: "denied",
    sqlite3.SQLITE_IOERR: "failing",
}
# A script that reads the files that it is given, and exits with the errno of any failure.
_READ_ALL = """import sys
try:
    for name in sys.argv[1:]:
        with open(name, "rb") as file:
            while file.read(2**20): pass
except OSError as error:
    sys.exit(error.errno)
"""


class Unusable(Exception):
    """A file, folder or port can't be used. The message is one line, meant for the host."""


class DatabaseFault(Unusable):
    """A diagnosed problem. `status` names the cause, and the message says what to do about it."""

    def __init__(self, status: Status, path: Path, detail: object, advice: str = "") -> None:
        user = os.getuid() if hasattr(os, "getuid") else "USER"
        super().__init__((advice or _ADVICE[status]).format(f"{path}: {detail}", user=user))
        self.status, self.detail = status, str(detail)
        # Also true for "unchecked" if the file looked damaged but the disk could not be tested.
        self.is_damage = status == "damaged"


@contextmanager
def explain_errors(path: Path) -> Iterator[None]:
    """Re-raise any OS or SQLite error in the block as a DatabaseFault about `path`."""
    try:
        yield
    except ERRORS as error:
        raise fault_of(error, path) from None


def fault_of(error: Exception, path: Path) -> DatabaseFault:
    """Diagnose an OS or SQLite error."""
    cause = getattr(error, "orig", error)  # SQLAlchemy wraps the driver's error.
    if isinstance(cause, OSError):
        return DatabaseFault(_SYSTEM_ERRORS.get(cause.errno, "unavailable"), path, cause.strerror)
    status = _SQLITE_ERRORS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, "unavailable")
    if status == "damaged":
        return damage(path, cause)
    # SQLite also gives these two errors for a full disk, so test the disk itself.
    if status in ("denied", "failing") and (fault := disk_fault(path)):
        return fault
    return DatabaseFault(status, path, cause)


def damage(path: Path, detail: object) -> DatabaseFault:
    """Report damage, unless the disk is failing: SQLite reports a read error as damage too."""
    files = [file for file in (path, wal_of(path)) if file.is_file()]
    # Read in another process, since closing the file in this one would drop SQLite's locks on it.
    try:
        exit_code = subprocess.call([sys.executable, "-ISc", _READ_ALL, *files])
    except OSError as error:
        detail = f"{detail}, but the disk's test did not start: {error}"
        fault = DatabaseFault("unchecked", path, detail)
        fault.is_damage = True
        return fault
    if exit_code == errno.EIO:
        return DatabaseFault("failing", path, os.strerror(errno.EIO))
    return DatabaseFault("damaged", path, detail)


def disk_fault(path: Path) -> DatabaseFault | None:
    """Test the disk that `path` is on, by writing a temporary file beside it."""
    folder = path.resolve().parent
    try:
        if shutil.disk_usage(folder).free < FULL_DISK:
            return DatabaseFault("full", path, os.strerror(errno.ENOSPC))
        with TemporaryFile(dir=folder, buffering=0) as scratch:
            scratch.write(bytes(4096))
            os.fsync(scratch.fileno())
    except OSError as error:
        return fault_of(error, path)
    return None
