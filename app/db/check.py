"""The two checks of a database: whether it is undamaged, and whether a move would be saved."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

from .connection import BUSY_SECONDS, files_of, log_of, read_only
from .errors import ERRORS, DatabaseFault, damage, disk_fault, fault_of

# Set when the server is stopping, so that no long check or copy holds it up.
STOPPING = Event()
_STEPS_BETWEEN_LOOKS = 100_000
_LOW_MB = 50


def interruptible(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.set_progress_handler(STOPPING.is_set, _STEPS_BETWEEN_LOOKS)
    return connection


def read_fault(path: Path) -> DatabaseFault | None:
    """Read every page. It writes nothing."""
    try:
        check_present(path)
        with closing(interruptible(read_only(path))) as connection:
            seen = damage_seen_by(connection) or _cut_short(connection, path)
    except DatabaseFault as fault:
        return fault
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged text.
        seen = "its tables are damaged"
    except ERRORS as error:
        # The queries are right, so SQLite's general error means that the file is wrong.
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_ERROR:
            return fault_of(error, path)
        seen = str(error)
    return damage(path, seen) if seen else None


def check_present(path: Path) -> None:
    if not path.exists():
        if path.is_symlink():
            raise DatabaseFault("failing", path, "the file that it links to is not there")
        raise DatabaseFault("damaged", path, "it is missing")
    if not os.access(path, os.R_OK):
        raise DatabaseFault("denied", path, "it can't be read")
    # Opening an empty file would throw away its write-ahead log.
    if not path.stat().st_size:
        raise DatabaseFault("damaged", path, "it is empty")


def damage_seen_by(connection: sqlite3.Connection) -> str | None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return "its pages are damaged"
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "rooms", "games", "moves"} <= tables:
        return "it is not Bunker Hill's"
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        return "some of its rows are missing"
    return None


def _cut_short(connection: sqlite3.Connection, path: Path) -> str | None:
    """SQLite reads a missing end as zeros, which may pass its own check."""
    pages, page = connection.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchone()
    # The end may still be in the log, even half of a page if the disk filled up.
    is_logged = log_of(path).exists() and log_of(path).stat().st_size > 0
    size = path.stat().st_size
    is_cut = not is_logged if size < pages * page else size % page
    return "it is cut short" if is_cut else None


def write_fault(path: Path) -> DatabaseFault | None:
    """Try what saving a move takes, and leave the database as it is."""
    try:
        if fault := disk_fault(path):
            return fault
        check_writable(path)
        # While the reader is open, closing the writer does not fold the log into the file.
        uri = f"{path.resolve().as_uri()}?mode=rw"
        with closing(read_only(path)), closing(sqlite3.connect(uri, BUSY_SECONDS, uri=True)) as one:
            one.execute("BEGIN IMMEDIATE")
        if shutil.disk_usage(path).free < _LOW_MB * 2**20:
            return DatabaseFault("low", path, f"under {_LOW_MB} MB is free")
    except DatabaseFault as fault:
        return fault
    except ERRORS as error:
        return fault_of(error, path)
    return None


def check_writable(path: Path) -> None:
    for one in (path.parent, path.with_name("lock"), *files_of(path)):
        if one.exists() and not os.access(one, os.W_OK):
            raise DatabaseFault("denied", one, "it can't be written to")
