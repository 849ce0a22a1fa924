"""The two checks of a database: whether it is undamaged, and whether a move would be saved."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

from . import LOW_DISK
from .connection import BUSY_SECONDS, files_of, read_only, wal_of
from .errors import ERRORS, DatabaseFault, damage, disk_fault, fault_of


def read_fault(path: Path, stop: Event | None = None) -> DatabaseFault | None:
    """Read every page, writing nothing, and return what is wrong. Setting `stop` aborts this."""
    try:
        check_present(path)
        with closing(read_only(path, stop)) as connection:
            problem = _integrity_problem(connection) or _truncation(connection, path)
    except DatabaseFault as fault:
        return fault
    except UnicodeDecodeError:  # SQLite's error message quotes the damaged text.
        problem = "its tables are damaged"
    except ERRORS as error:
        # Our queries are valid, so a generic SQL error means that the schema is damaged.
        if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_ERROR:
            return fault_of(error, path)
        problem = str(error)
    return damage(path, problem) if problem else None


def raise_if_unreadable(path: Path, stop: Event | None = None) -> None:
    if fault := read_fault(path, stop):
        raise fault


def check_present(path: Path) -> None:
    """Raise unless the file exists, may be read, and is not empty."""
    if not path.exists():
        if path.is_symlink():
            raise DatabaseFault("failing", path, "the file that it links to is not there")
        raise DatabaseFault("damaged", path, "it is missing")
    if not os.access(path, os.R_OK):
        raise DatabaseFault("denied", path, "it can't be read")
    # Opening an empty file would throw away its write-ahead log.
    if not path.stat().st_size:
        raise DatabaseFault("damaged", path, "it is empty")


def _integrity_problem(connection: sqlite3.Connection) -> str | None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return "its pages are damaged"
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "rooms", "games", "moves"} <= tables:
        return "it is not Bunker Hill's"
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        return "some of its rows are missing"
    return None


def _truncation(connection: sqlite3.Connection, path: Path) -> str | None:
    """Detect a truncated file. SQLite reads the missing end as zeros, and may not object."""
    pages, page = connection.execute("SELECT * FROM pragma_page_count, pragma_page_size").fetchone()
    # A short file is fine if the rest is in the write-ahead log, as after the disk has filled up.
    is_logged = wal_of(path).exists() and wal_of(path).stat().st_size > 0
    size = path.stat().st_size
    is_cut = not is_logged if size < pages * page else size % page
    return "it is cut short" if is_cut else None


def write_fault(path: Path) -> DatabaseFault | None:
    """Return what would prevent saving a move, without changing the database."""
    try:
        if fault := disk_fault(path):
            return fault
        check_writable(path)
        # While the reader is open, closing the writer does not checkpoint, and so writes nothing.
        uri = f"{path.resolve().as_uri()}?mode=rw"
        with closing(read_only(path)), closing(sqlite3.connect(uri, BUSY_SECONDS, uri=True)) as db:
            db.execute("BEGIN IMMEDIATE")
        if shutil.disk_usage(path).free < LOW_DISK:
            return DatabaseFault("low", path, f"under {LOW_DISK // 2**20} MB is free")
    except DatabaseFault as fault:
        return fault
    except ERRORS as error:
        return fault_of(error, path)
    return None


def check_writable(path: Path) -> None:
    for file in (path.parent, path.with_name("lock"), *files_of(path)):
        if file.exists() and not os.access(file, os.W_OK):
            raise DatabaseFault("denied", file, "it can't be written to")
