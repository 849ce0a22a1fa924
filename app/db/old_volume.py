"""Copy the data from the Compose volume of version 1.3.0 and earlier to the one with a fixed name.

The old volume is only ever read. Each file is copied atomically, and the database comes last, so if
the copy is killed, the next start finishes it.
"""

import fcntl
import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Literal

from .connection import FILE_NAME, read_only
from .errors import Unusable, explain_errors
from .folder import check_disk_space, claimed, remove_leftovers, replaced_folder, scratch_in

Choice = Literal["old", "new"]
# This file in the new volume has the fingerprints of the old rooms that were copied, or that the
# host chose to leave behind. A fingerprint that is not listed means new play in the old volume.
_HANDLED = "old-volume-rooms"
_DATABASE_FILES = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
_log = logging.getLogger(__name__)


class DifferentGames(Exception):
    """Each volume has games of its own, so the host must choose one."""


def has_data(folder: Path) -> bool:
    with explain_errors(folder):
        return any(entry.name != "lock" for entry in folder.iterdir())


def copy_once(old: Path, new: Path, choice: Choice | None = None) -> None:
    """Copy the old volume unless that is done. Only a `choice` ever replaces or ignores a game."""
    with explain_errors(old), _read_lock(old):
        old_rooms, handled = _fingerprints(old), _handled_rooms(new)
        if not choice:
            # A database that is a link to another disk is the same file in both volumes.
            is_shared = (old / FILE_NAME).resolve() == (new / FILE_NAME).resolve()
            if is_shared or ((new / _HANDLED).exists() and old_rooms <= handled):
                return
            # Raise DifferentGames now, since another installation's server may hold the lock.
            _needs_old_database(new, old_rooms - handled)
        with claimed(new), explain_errors(new):
            if choice != "new":
                with_database = choice == "old" or _needs_old_database(new, old_rooms - handled)
                _copy_volume(old, new, with_database)
            with _atomic_write(new / _HANDLED) as file:
                file.write_text("\n".join(sorted(handled | old_rooms)), encoding="utf-8")


def _needs_old_database(new: Path, unhandled_rooms: set[str]) -> bool:
    """Whether the new volume has no rooms. Raise if it has some, but lacks some old ones."""
    new_rooms = _fingerprints(new)
    if new_rooms and not unhandled_rooms <= new_rooms:
        raise DifferentGames
    return not new_rooms


@contextmanager
def _read_lock(old: Path) -> Iterator[None]:
    """Hold the lock that a server takes. FileLock can't, since the volume is mounted read-only."""
    with ExitStack() as stack:
        if (old / "lock").exists():
            lock = stack.enter_context((old / "lock").open("rb"))
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Unusable(
                    "The earlier version is still running. Stop it with `docker compose stop`,"
                    " so that its games can be copied to the new volume."
                ) from None
        yield


def _fingerprints(folder: Path) -> set[str]:
    """A hash for each room, which play changes, but starting or upgrading the server does not."""
    path = folder / FILE_NAME
    if not path.exists():
        return set()
    with explain_errors(path):
        try:
            with closing(read_only(path)) as database:
                rooms = database.execute("SELECT id, revision, changed_at FROM rooms").fetchall()
        except (sqlite3.Error, UnicodeDecodeError):
            # A damaged database may hold games too, so it counts as one room.
            with path.open("rb") as file:
                return {file_digest(file, "sha256").hexdigest()}
    # Hashed, so that the id of a deleted room is not kept.
    return {sha256(repr(room).encode()).hexdigest() for room in rooms}


def _handled_rooms(new: Path) -> set[str]:
    with explain_errors(file := new / _HANDLED):
        return set(file.read_text(encoding="utf-8").split()) if file.exists() else set()


def _copy_volume(old: Path, new: Path, with_database: bool) -> None:
    names = [name for name in _other_files(old) if not os.path.lexists(new / name)]
    # The write-ahead log may hold the latest moves, so it must be there before the database is.
    database = [Path(name) for name in (f"{FILE_NAME}-wal", FILE_NAME) if with_database]
    database = [name for name in database if os.path.lexists(old / name)]
    remove_leftovers(new)
    needed = sum((old / name).lstat().st_size for name in names + database)
    check_disk_space(new, needed, "Copying the games from the old volume")
    for name in names:
        _copy_file(old / name, new / name)
    if database:
        _set_database_aside(new)
        for name in database:
            _copy_file(old / name, new / name)
        _log.info("Copied the games from the old volume.")


def _other_files(old: Path) -> Iterator[Path]:
    """The backups, the host's own files, and all else but the database and the lock."""

    def warn(path: object) -> None:
        _log.warning("%s can't be read, so it is not copied from the old volume.", path)

    for parent, folders, files in os.walk(old, onerror=lambda error: warn(error.filename)):
        for path in (Path(parent, name) for name in folders + files):
            name = path.relative_to(old)
            if str(name) in (*_DATABASE_FILES, "lock"):
                continue
            if path.is_symlink() or (path.is_file() and os.access(path, os.R_OK)):
                yield name
            elif not path.is_dir():
                warn(path)


def _set_database_aside(new: Path) -> None:
    """Link before unlinking, so that a kill never splits the database from its write-ahead log."""
    files = [new / name for name in _DATABASE_FILES if os.path.lexists(new / name)]
    if not files:
        return
    kept = replaced_folder(new)
    kept.mkdir()
    for file in files:
        os.link(file, kept / file.name, follow_symlinks=False)
    _fsync(kept)
    for file in files:
        file.unlink()
    _log.info("The database that was in the new volume is now in %s.", kept)


def _copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_symlink():
        target.symlink_to(source.readlink())
        return
    with _atomic_write(target) as file:
        shutil.copyfile(source, file)
        # The copies from before an upgrade are dated by the time of their files.
        os.utime(file, (source.stat().st_atime, source.stat().st_mtime))


@contextmanager
def _atomic_write(target: Path) -> Iterator[Path]:
    with scratch_in(target.parent) as scratch:
        yield scratch / "file"
        _fsync(scratch / "file")
        (scratch / "file").replace(target)
    _fsync(target.parent)


def _fsync(path: Path) -> None:
    """Wait until a file, or a folder's list of files, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
