"""Checking a database file for damage."""

import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

from .connection import log_of, read_only

# Set when the server is stopping, so that no long check or copy holds it up.
STOPPING = Event()
_STEPS_BETWEEN_LOOKS = 100_000


def interruptible(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.set_progress_handler(STOPPING.is_set, _STEPS_BETWEEN_LOOKS)
    return connection


def damage_in(path: Path) -> str | None:
    """What is wrong with the file, in a few words."""
    try:
        size = path.stat().st_size
        if size == 0:
            return "it is empty"
        with closing(interruptible(read_only(path))) as connection:
            damage = damage_seen_by(connection)
            query = "SELECT * FROM pragma_page_count, pragma_page_size"
            pages, page = connection.execute(query).fetchone()
    except OSError as error:
        return error.strerror
    except sqlite3.Error as error:
        return str(error)
    # SQLite reads a missing end as zeros, which may pass its own check.
    if size % page or (size < pages * page and not log_of(path).exists()):
        return "it is cut short"
    return damage


def damage_seen_by(connection: sqlite3.Connection) -> str | None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return "its pages are damaged"
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not {"alembic_version", "rooms", "games", "moves"} <= tables:
        return "it is not Bunker Hill's"
    if connection.execute("PRAGMA foreign_key_check").fetchone():
        return "some of its rows are missing"
    return None
