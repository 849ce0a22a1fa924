"""Copies of the database: one on request, and the daily ones in the data folder."""

import logging
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from .check import damage_in, interruptible
from .connection import read_only
from .folder import BACKUPS, HOW_TO_RESTORE, Unusable, check_disk_space, explained, scratch_in

_NAME = "%Y-%m-%d-%H%M%S.db"  # in UTC
# The server checks hourly. With a full 24 hours, the time of the backup would drift later each day.
_DUE = timedelta(hours=23.5)
_log = logging.getLogger(__name__)


class Backup(NamedTuple):
    made: datetime
    path: Path

    @property
    def age(self) -> timedelta:
        return datetime.now(UTC) - self.made


def copy(path: Path, target: Path) -> None:
    """Make a checked copy in one file, which appears whole or not at all."""
    _check_source(path)
    with explained(target), scratch_in(target.parent) as scratch:
        with closing(interruptible(read_only(path))) as source:
            source.execute("VACUUM INTO ?", (str(scratch / "copy"),))
        seal(scratch / "copy", f"{target} was not written, since its copy went wrong")
        (scratch / "copy").replace(target)


def seal(file: Path, refusal: str) -> None:
    """Make a new copy private, wait until it is on the disk, and refuse it if it is damaged."""
    file.chmod(0o600)
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
    if damage := damage_in(file):
        raise Unusable(f"{refusal}: {damage}.")


def in_memory(path: Path) -> bytes:
    """Make a copy that needs no disk to write to."""
    _check_source(path)
    with closing(read_only(path)) as source, closing(sqlite3.connect(":memory:")) as held:
        source.backup(held)
        return held.serialize()


def _check_source(path: Path) -> None:
    if damage := damage_in(path):
        raise Unusable(f"{path} was not backed up: {damage}. {HOW_TO_RESTORE}")


def daily_backups(folder: Path) -> list[Backup]:
    """The daily backups, oldest first. Files with other names or with future dates are left out."""
    found = []
    for path in sorted((folder / BACKUPS).glob("*.db")):
        with suppress(ValueError):
            found.append(Backup(datetime.strptime(path.name, _NAME).replace(tzinfo=UTC), path))
    return [one for one in found if one.age >= timedelta()]


def last_good_backup(folder: Path) -> Backup | None:
    return next((one for one in reversed(daily_backups(folder)) if not damage_in(one.path)), None)


def newer_than(good: Backup | None, folder: Path) -> list[Path]:
    """The backups since the last good one, which are therefore damaged."""
    return [one.path for one in daily_backups(folder) if not good or one.made > good.made]


def back_up_if_due(path: Path, kept: int) -> Path | None:
    """Return the new backup, if one was made. A damaged or empty database is never copied."""
    folder, good = path.parent, last_good_backup(path.parent)
    for damaged in newer_than(good, folder):
        _log.error("The backup %s is damaged.", damaged)
    if good and good.age < _DUE:
        return None
    with explained(path), closing(read_only(path)) as connection:
        if connection.execute("SELECT 1 FROM rooms").fetchone() is None:
            return None
    target = folder / BACKUPS / datetime.now(UTC).strftime(_NAME)
    with explained(target.parent):
        target.parent.mkdir(exist_ok=True, mode=0o700)
        for old in in_the_way(path, good):
            _check_source(path)  # Never delete a backup if the database is damaged.
            old.unlink()
            _log.warning("The disk is nearly full, so %s made way for a new backup.", old)
        copy(path, target)
        for expired in daily_backups(folder)[:-kept]:
            expired.path.unlink()
    return target


def in_the_way(path: Path, good: Backup | None) -> list[Path]:
    """The oldest backups that must go for a new one to fit. Raises if that would not be enough."""
    with closing(read_only(path)) as connection:
        (needed,) = connection.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        ).fetchone()
    folder = path.parent / BACKUPS if (path.parent / BACKUPS).exists() else path.parent
    free, going = shutil.disk_usage(folder).free, []
    for old in daily_backups(path.parent):
        if needed > free and good and old != good:
            going.append(old.path)
            needed -= old.path.stat().st_size
    check_disk_space(folder, needed, "The next backup")
    return going
