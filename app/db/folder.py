"""The data folder: whether it can be used, and that only one server uses it."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from .connection import FILE_NAME

BACKUPS = "backups"
HOW_TO_RESTORE = "Stop the server, and run `bunker-hill restore` on a backup: see docs/hosting.md."
_UNFINISHED = "bunker-hill-unfinished-"


class Unusable(Exception):
    """Why a folder or a file can't be used, in one line."""


@contextmanager
def claimed(folder: Path) -> Iterator[Path]:
    """Lock the folder and yield the database's path. The lock ends even if the process dies."""
    path, lock = folder / FILE_NAME, FileLock(folder / "lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        files = (folder, *folder.glob(f"{FILE_NAME}*"))
        if any(one.exists() and not os.access(one, os.W_OK) for one in files):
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


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A temporary folder for one job. Its lock tells other jobs that it is still in use."""
    remove_leftovers(folder)
    with TemporaryDirectory(dir=folder, prefix=_UNFINISHED) as name, FileLock(Path(name, "lock")):
        yield Path(name)


def remove_leftovers(folder: Path) -> None:
    """Remove the temporary folders of jobs that were killed, which are no longer locked."""
    for scratch in folder.glob(f"{_UNFINISHED}*"):
        with suppress(OSError):
            with FileLock(scratch / "lock", blocking=False):
                pass  # Windows can't remove a file that is open, so the lock is let go first.
            shutil.rmtree(scratch)


def check_disk_space(folder: Path, needed: int, job: str) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        sizes = f"{needed / 2**20:,.2f} MB free in {folder}, which has {free / 2**20:,.2f} MB"
        raise Unusable(f"{job} needs {sizes}.")


def existing(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise Unusable(f"There is no database in {folder}.")
    return folder / FILE_NAME


def note_address(folder: Path, address: str, tunnel: str = "") -> None:
    """Save the server's URLs for the commands that print links. A full disk is ignored."""
    with suppress(OSError):
        (folder / "address").write_text(f"{address} {tunnel}", encoding="utf-8")


def last_address(folder: Path) -> str:
    """A tunnel's address counts only while its server is running."""
    with suppress(OSError):
        address, _, tunnel = (folder / "address").read_text(encoding="utf-8").partition(" ")
        return tunnel if tunnel and _is_claimed(folder) else address
    return ""


def _is_claimed(folder: Path) -> bool:
    with suppress(Timeout), FileLock(folder / "lock", blocking=False):
        return False
    return True


@contextmanager
def explained(what: object) -> Iterator[None]:
    """Turn the system's and SQLite's errors into one line about `what`."""
    try:
        yield
    except OSError as error:
        raise Unusable(f"{what}: {error.strerror}") from None
    except (sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "orig", error)
        # Damage raises exactly this class. A full disk or a lock raises a subclass.
        advice = f". {HOW_TO_RESTORE}" if type(cause) is sqlite3.DatabaseError else ""
        raise Unusable(f"{what}: {cause}{advice}") from None
