"""Connections to the SQLite file."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, event
from sqlmodel import create_engine

FILE_NAME = "bunker-hill.db"
# Without fullfsync, macOS leaves a commit in the drive's cache. Temporary tables stay in memory
# because the container has no /tmp to write to.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "temp_store=MEMORY")
_BUSY_SECONDS = 2


def connect(path: Path, foreign_keys: bool = True) -> Engine:
    # With hide_parameters, no secret reaches the log in an error's text.
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in (*_PRAGMAS, f"foreign_keys={foreign_keys}"):
            connection.execute(f"PRAGMA {pragma}")

    event.listen(engine, "begin", _begin)
    return engine


def connect_to_read(path: Path) -> Engine:
    engine = create_engine("sqlite://", creator=lambda: read_only(path), hide_parameters=True)
    event.listen(engine, "begin", _begin)
    return engine


def _begin(connection: Connection) -> None:
    """Left to itself, sqlite3 would run reads and schema changes outside any transaction."""
    connection.exec_driver_sql("BEGIN")


def read_only(path: Path) -> sqlite3.Connection:
    """Open the file without writing anything, so that this works on a full disk too."""
    # A file that has no write-ahead log is not in use, so SQLite need not make its lock files.
    mode = "mode=ro" if log_of(path).exists() else "immutable=1"
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)
    connection.execute("PRAGMA temp_store=MEMORY")
    return connection


def log_of(path: Path) -> Path:
    """The write-ahead log. If the path is a link, SQLite keeps the log beside the real file."""
    return Path(f"{path.resolve()}-wal")
