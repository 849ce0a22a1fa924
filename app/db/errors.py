"""Why a file can't be used, and what to do: the diagnosis of the log, /healthz and commands."""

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

from .connection import log_of

Word = Literal["damaged", "full", "low", "locked", "denied", "failing", "unchecked", "unavailable"]
ERRORS = (OSError, sqlite3.Error, DBAPIError)
_ADVICE: dict[Word, str] = {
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
_SYSTEM_ERRORS: dict[int | None, Word] = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "denied",
    errno.EIO: "failing",
}
_SQLITE_ERRORS: dict[int, Word] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_READONLY: "denied",
    sqlite3.SQLITE_CANTOPEN: "denied",
    sqlite3.SQLITE_IOERR: "failing",
}
# With less than this, a move may not fit.
_FULL_BYTES = 256 * 1024
_READ_ALL = """import sys
try:
    for name in sys.argv[1:]:
        with open(name, "rb") as file:
            while file.read(2**20): pass
except OSError as error:
    sys.exit(error.errno)
"""


class Unusable(Exception):
    """Why a folder or a file can't be used, in one line."""


class DatabaseFault(Unusable):
    """A cause in one word, and a line that gives the advice for that cause."""

    def __init__(self, word: Word, path: Path, detail: object, advice: str = "") -> None:
        user = os.getuid() if hasattr(os, "getuid") else "USER"
        super().__init__((advice or _ADVICE[word]).format(f"{path}: {detail}", user=user))
        self.word, self.detail = word, str(detail)
        # Whether the file was found to be wrong, even if the cause could not then be checked.
        self.is_damage = word == "damaged"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the system's and SQLite's errors into a fault of `path`."""
    try:
        yield
    except ERRORS as error:
        raise fault_of(error, path) from None


def fault_of(error: Exception, path: Path) -> DatabaseFault:
    cause = getattr(error, "orig", error)
    if isinstance(cause, OSError):
        return DatabaseFault(_SYSTEM_ERRORS.get(cause.errno, "unavailable"), path, cause.strerror)
    word = _SQLITE_ERRORS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, "unavailable")
    if word == "damaged":
        return damage(path, cause)
    # SQLite gives these two for a full disk as well, so the system is asked.
    if word in ("denied", "failing") and (fault := disk_fault(path)):
        return fault
    return DatabaseFault(word, path, cause)


def damage(path: Path, detail: object) -> DatabaseFault:
    """SQLite takes a page that the disk fails to read for a damaged one, so rule that out."""
    files = [file for file in (path, log_of(path)) if file.is_file()]
    # In another process, since closing the file in this one would drop SQLite's locks on it.
    try:
        status = subprocess.call([sys.executable, "-ISc", _READ_ALL, *files])
    except OSError as error:
        fault = DatabaseFault(
            "unchecked", path, f"{detail}, but the disk's test did not start: {error}"
        )
        fault.is_damage = True
        return fault
    if status == errno.EIO:
        return DatabaseFault("failing", path, os.strerror(errno.EIO))
    return DatabaseFault("damaged", path, detail)


def disk_fault(path: Path) -> DatabaseFault | None:
    """Write beside `path`, to a file that leaves no trace."""
    folder = path.resolve().parent
    try:
        if shutil.disk_usage(folder).free < _FULL_BYTES:
            return DatabaseFault("full", path, os.strerror(errno.ENOSPC))
        with TemporaryFile(dir=folder, buffering=0) as scratch:
            scratch.write(bytes(4096))
            os.fsync(scratch.fileno())
    except OSError as error:
        return fault_of(error, path)
    return None
