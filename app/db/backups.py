"""Making backups of the database, choosing which to keep, and restoring one.

Some functions take a `stop` event. Setting it from another thread aborts a long check or copy.
"""

import logging
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from threading import Event
from typing import IO, NamedTuple

from . import RESERVED_FOR_PLAY, versions
from .check import check_present, raise_if_unreadable, read_fault
from .connection import BYTES_USED, files_of, in_memory, read_only, wal_of
from .errors import DatabaseFault, Unusable, explain_errors
from .folder import BACKUPS, check_disk_space, claimed, replaced_folder, scratch_in

_DAILY_NAME = "%Y-%m-%d-%H%M%S.db"  # in UTC
_BEFORE_UPGRADE = re.compile(r"before-[0-9]{4}(-[0-9]+)?\.db")
# The server checks hourly. With a full 24 hours, the time of the backup would drift later each day.
DAILY = timedelta(hours=23.5)
_log = logging.getLogger(__name__)


class Backup(NamedTuple):
    """A daily backup, or the copy made before an upgrade. Backups sort from oldest to newest."""

    # Keeps backups in order even if the clock was wrong. It is the time in minutes or, if that is
    # not higher, the previous backup's number plus one. It is stored as SQLite's `user_version`.
    sequence_number: int
    made: datetime
    path: Path

    @property
    def is_daily(self) -> bool:
        return not self.path.name.startswith("before-")


def copy(path: Path, target: Path, sequence_number: int = 0, stop: Event | None = None) -> None:
    """Copy the database to `target` and verify the copy. A partial copy is never left there."""
    raise_if_unreadable(path, stop)
    with explain_errors(target), scratch_in(target.parent) as scratch:
        with closing(read_only(path, stop)) as source:
            source.execute("VACUUM INTO ?", (str(scratch / "copy"),))
        with closing(sqlite3.connect(scratch / "copy")) as made:
            made.execute(f"PRAGMA user_version={sequence_number}")
        _finish_copy(scratch / "copy", f"{target} was not written, since its copy went wrong", stop)
        (scratch / "copy").replace(target)


def _finish_copy(file: Path, error_prefix: str, stop: Event | None = None) -> None:
    """Make a new copy private, flush it to the disk, and raise if it is damaged."""
    with suppress(OSError):  # Some mounts, such as a Windows share, have no modes to set.
        file.chmod(0o600)
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
    if fault := read_fault(file, stop):
        raise Unusable(f"{error_prefix}: {fault.detail}.") if fault.status == "damaged" else fault


def as_bytes(path: Path) -> bytes:
    """Make a copy in memory, which works even when the disk is full."""
    raise_if_unreadable(path)
    with explain_errors(path), closing(in_memory(path)) as held:
        return held.serialize()


def kept_in(folder: Path) -> list[Backup]:
    """List the daily backups and the copies from before an upgrade, oldest first."""
    upgrades = (path for path in folder.glob("before-*.db") if _BEFORE_UPGRADE.fullmatch(path.name))
    dates = {path: datetime.fromtimestamp(int(path.stat().st_mtime), UTC) for path in upgrades}
    for path in (folder / BACKUPS).glob("*.db"):
        with suppress(ValueError):
            dates[path] = datetime.strptime(path.name, _DAILY_NAME).replace(tzinfo=UTC)
    found = [Backup(_sequence_number_of(path, made), made, path) for path, made in dates.items()]
    return sorted(found)


def has_daily(folder: Path) -> bool:
    return any(backup.is_daily for backup in kept_in(folder))


def copy_before_upgrade(path: Path, version: str) -> Path:
    """Never overwrite an earlier copy: restoring an old backup makes the same upgrade run again."""
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    target = _unused(path.with_name(f"before-{version}{ending}.db") for ending in endings)
    copy(path, target, next_sequence_number(path.parent))
    return target


def _unused(names: Iterator[Path]) -> Path:
    return next(name for name in names if not name.exists())


def _sequence_number_of(path: Path, made: datetime) -> int:
    stored = 0
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError), closing(read_only(path)) as opened:
        (stored,) = opened.execute("PRAGMA user_version").fetchone()
    return max(stored, int(made.timestamp() // 60))


def next_sequence_number(folder: Path) -> int:
    after_each = [backup.sequence_number + 1 for backup in kept_in(folder)]
    return max([int(time.time() // 60), *after_each])


def _latest_first(
    folder: Path, stop: Event | None
) -> Iterator[tuple[Backup, DatabaseFault | None]]:
    """Yield each daily backup, with the fault that prevents restoring it, if there is one."""
    for backup in reversed(kept_in(folder)):
        if backup.is_daily:
            try:
                raise_if_unreadable(backup.path, stop)
                versions.version_at(backup.path)
            except DatabaseFault as fault:
                yield backup, fault
            else:
                yield backup, None


def last_good_backup(folder: Path, stop: Event | None = None) -> tuple[Backup | None, list[str]]:
    """Return the newest usable backup, and a warning for each newer one that is unusable."""
    warnings: list[str] = []
    for backup, fault in _latest_first(folder, stop):
        if fault is None:
            return backup, warnings
        if fault.status == "damaged":
            warnings.append(f"The backup {backup.path} is damaged.")
        else:
            warnings.append(f"A backup can't be read. {fault}")
    return None, warnings


def back_up_if_due(
    path: Path, kept: int, every: timedelta = DAILY, stop: Event | None = None
) -> Path | None:
    """Return the new backup, if one was made. A damaged database is never copied."""
    folder, now = path.parent, datetime.fromtimestamp(time.time(), UTC)
    good, warnings = last_good_backup(folder, stop)
    for warning in warnings:
        _log.error("%s", warning)
    if good and abs(now - good.made) < every:
        return None
    raise_if_unreadable(path, stop)  # Check this before any old backup is deleted to make space.
    with explain_errors(path), closing(read_only(path)) as connection:
        # A new server has nothing to back up. But if all the rooms have been deleted, keep making
        # backups, so that the old ones that still hold those rooms expire.
        if not kept_in(folder) and not connection.execute("SELECT 1 FROM rooms").fetchone():
            return None
    with explain_errors(folder / BACKUPS):
        moments = (now + timedelta(seconds=later) for later in count())
        target = _unused(folder / BACKUPS / moment.strftime(_DAILY_NAME) for moment in moments)
        for old in to_delete_for_space(path, good):
            old.unlink()
            _log.warning("The disk is nearly full, so %s made way for a new backup.", old)
        target.parent.mkdir(exist_ok=True, mode=0o700)
        copy(path, target, next_sequence_number(folder), stop)
        _expire(folder, kept, stop)
    return target


def _expire(folder: Path, kept: int, stop: Event | None) -> None:
    """Delete each copy that is older than the newest `kept` usable backups."""
    usable = (backup for backup, fault in _latest_first(folder, stop) if not fault)
    good = list(islice(usable, kept))
    for backup in kept_in(folder):
        if len(good) == kept and backup < good[-1]:
            backup.path.unlink()


def to_delete_for_space(path: Path, good: Backup | None) -> list[Path]:
    """List the backups to delete so that a new one fits, oldest first. Raise if it still won't.

    `good` is the newest usable backup, which is never listed.
    """
    folder = path.parent / BACKUPS if (path.parent / BACKUPS).exists() else path.parent
    needed, free, to_delete = space_for_copy(path, folder), shutil.disk_usage(folder).free, []
    for old in kept_in(path.parent):
        if needed > free and old.is_daily and good and old < good:
            to_delete.append(old.path)
            needed -= old.path.stat().st_size
    check_disk_space(folder, needed, "The next backup")
    return to_delete


def space_for_copy(path: Path, folder: Path) -> int:
    """The free bytes that `folder` needs for a copy, including a reserve on the database's disk."""
    check_present(path)
    with explain_errors(path), closing(read_only(path)) as connection:
        (used,) = connection.execute(BYTES_USED).fetchone()
    return int(used) + (RESERVED_FOR_PLAY if folder.stat().st_dev == path.stat().st_dev else 0)


def restore(backup: IO[bytes], name: Path, folder: Path) -> Path | None:
    """Replace the database with a backup. Return the folder that holds the old one, if any."""
    with claimed(folder) as link, explain_errors(link), scratch_in(link.resolve().parent) as temp:
        path, new, kept = link.resolve(), temp / "new", None
        old = [file for file in (path, wal_of(path)) if file.exists()]
        logs = [wal_of(name)] if wal_of(name).is_file() else []
        needed = os.fstat(backup.fileno()).st_size + sum(file.stat().st_size for file in old + logs)
        check_disk_space(path.parent, needed, "Nothing was changed: the restore")
        # Only a copy of the backup is opened, since opening a database may change it.
        with new.open("wb") as target:
            shutil.copyfileobj(backup, target)
        for log in logs:
            shutil.copyfile(log, wal_of(new))
        _finish_copy(new, f"{name} can't be restored")
        try:
            versions.version_at(new)
        except DatabaseFault as fault:
            raise Unusable(f"{name} can't be restored: {fault.detail}.") from None
        _checkpoint(new)
        if old:
            # These are copied byte for byte, because SQLite may be unable to read them.
            (temp / "old").mkdir(0o700)
            for file in old:
                shutil.copyfile(file, temp / "old" / file.name)
            kept = replaced_folder(path.parent)
            (temp / "old").rename(kept)
            with suppress(sqlite3.Error):
                _checkpoint(path)
        for sidecar in files_of(path)[1:]:
            sidecar.unlink(missing_ok=True)
        new.replace(path)
        return kept


def _checkpoint(path: Path) -> None:
    """Merge the write-ahead log into the file, so that a single rename moves all the data."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
