"""The data folder: whether it can be used, and that only one server uses it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from .connection import FILE_NAME

BACKUPS = "backups"
HOW_TO_RESTORE = "Stop the server, and run `bunker-hill restore` on a backup: see docs/hosting.md."


class Unusable(Exception):
    """Why a folder or a file can't be used, in one line."""


@contextmanager
def claimed(folder: Path) -> Iterator[Path]:
    """The database's path, for this process alone. The system lifts the lock however it ends."""
    path, lock = folder / FILE_NAME, FileLock(folder / "lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not all(os.access(one, os.W_OK) for one in (folder, *folder.glob(f"{FILE_NAME}*"))):
            raise PermissionError
        lock.acquire()
    except Timeout:
        raise Unusable(f"A server is already using {folder}: stop it first.") from None
    except PermissionError:
        user = os.getuid() if hasattr(os, "getuid") else "USER"
        raise Unusable(
            f"User {user} can't write to {folder}: run `chown -R {user} {folder}` on it"
            " (with Docker, on the host's folder), or use a named volume."
        ) from None
    except OSError as error:
        raise Unusable(f"{folder}: {error.strerror}") from None
    try:
        yield path
    finally:
        lock.release()


def existing(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise Unusable(f"There is no database in {folder}.")
    return folder / FILE_NAME


def note_address(folder: Path, address: str) -> None:
    """For commands that print links. The server must start even on a full disk."""
    with suppress(OSError):
        (folder / "address").write_text(address, encoding="utf-8")


def last_address(folder: Path) -> str:
    with suppress(OSError):
        return (folder / "address").read_text(encoding="utf-8")
    return ""


@contextmanager
def explained(what: object) -> Iterator[None]:
    """Turn the system's and SQLite's errors into one line about `what`."""
    try:
        yield
    except OSError as error:
        raise Unusable(f"{what}: {error.strerror}") from None
    except (sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "orig", error)
        # Damage, as against a full disk or a lock, is this very class.
        advice = f". {HOW_TO_RESTORE}" if type(cause) is sqlite3.DatabaseError else ""
        raise Unusable(f"{what}: {cause}{advice}") from None
