"""Connections to the SQLite file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Event

from sqlalchemy import URL, Connection, Engine, event
from sqlmodel import create_engine

FILE_NAME = "bunker-hill.db"
# Without fullfsync, macOS leaves a commit in the drive's cache.
_DURABILITY = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON")
# Temporary tables stay in memory because the container has no /tmp to write to. Deleted chat is
# wiped from the file.
_PRAGMAS = (*_DURABILITY, "temp_store=MEMORY", "secure_delete=ON")
BUSY_SECONDS = 2  # How long to wait for another program's lock.
# The database's size, not counting the free pages that deletions have left.
BYTES_USED = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
_STEPS_PER_STOP_CHECK = 100_000


def connect(path: Path, foreign_keys: bool = True) -> Engine:
    url = URL.create("sqlite", database=str(path))
    options = {"timeout": BUSY_SECONDS, "isolation_level": None}
    # With hide_parameters, no secret reaches the log in an error's text.
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in (*_PRAGMAS, f"foreign_keys={foreign_keys}"):
            connection.execute(f"PRAGMA {pragma}")

    event.listen(engine, "begin", _begin)
    return engine


def engine_on(creator: Callable[[], sqlite3.Connection]) -> Engine:
    """An engine for connections that `creator` opens, such as read-only ones."""
    engine = create_engine("sqlite://", creator=creator, hide_parameters=True)
    event.listen(engine, "begin", _begin)
    return engine


def _begin(connection: Connection) -> None:
    """Left to itself, sqlite3 would run reads and schema changes outside any transaction."""
    connection.exec_driver_sql("BEGIN")


def read_only(path: Path, stop: Event | None = None) -> sqlite3.Connection:
    """Open the file without writing anything, so that this works on a full disk too.

    Setting `stop` from another thread aborts a long query, so that it can't delay a shutdown.
    """
    # A file that has no write-ahead log is not in use, so SQLite need not make its lock files.
    try:
        return _open(path, "mode=ro" if wal_of(path).exists() else "mode=ro&immutable=1", stop)
    except sqlite3.OperationalError as error:
        no_index = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE)
        if error.sqlite_errorcode not in no_index:
            raise
    # The disk has no space for the log's index (the -shm file), so SQLite must keep it in memory.
    return _open(path, "mode=ro&readonly_shm=1", stop)


def _open(path: Path, mode: str, stop: Event | None) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", BUSY_SECONDS, uri=True)
    if stop:
        connection.set_progress_handler(stop.is_set, _STEPS_PER_STOP_CHECK)
    try:
        connection.executescript("PRAGMA temp_store=MEMORY; PRAGMA schema_version")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def in_memory(path: Path) -> sqlite3.Connection:
    """Copy the database into memory, where it may be changed without touching the file."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    copy.execute("PRAGMA temp_store=MEMORY")
    with closing(read_only(path)) as source:
        source.backup(copy)
    return copy


def wal_of(path: Path) -> Path:
    """The write-ahead log. If the path is a link, SQLite keeps the log beside the real file."""
    return Path(f"{path.resolve()}-wal")


def files_of(path: Path) -> list[Path]:
    """The database, its write-ahead log, and the log's index."""
    return [Path(f"{path.resolve()}{ending}") for ending in ("", "-wal", "-shm")]
