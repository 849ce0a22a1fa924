"""Making backups of the database, choosing which to keep, and restoring one."""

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
from secrets import token_hex
from typing import IO, NamedTuple

from .check import check_present, interruptible, read_fault
from .connection import in_memory, log_of, read_only
from .errors import DatabaseFault, Unusable, explained
from .folder import BACKUPS, check_disk_space, claimed, scratch_in
from .versions import version_at

_NAME = "%Y-%m-%d-%H%M%S.db"  # in UTC
_BEFORE_UPGRADE = re.compile(r"before-[0-9]{4}(-[0-9]+)?\.db")
# The server checks hourly. With a full 24 hours, the time of the backup would drift later each day.
DAILY = timedelta(hours=23.5)
# A backup leaves this much free. The write-ahead log alone grows to 4 MB.
_FOR_PLAY = 10 * 2**20
_log = logging.getLogger(__name__)


class Backup(NamedTuple):
    # Its date in minutes or, if that is no later than the copy before it, one more than that
    # copy's place. It is kept in the file's header, and orders the copies whatever the clock did.
    place: int
    made: datetime
    path: Path

    @property
    def is_daily(self) -> bool:
        return not self.path.name.startswith("before-")


def copy(path: Path, target: Path, place: int = 0) -> None:
    """Make a checked copy in one file, which appears whole or not at all."""
    _check_source(path)
    with explained(target), scratch_in(target.parent) as scratch:
        with closing(interruptible(read_only(path))) as source:
            source.execute("VACUUM INTO ?", (str(scratch / "copy"),))
        with closing(sqlite3.connect(scratch / "copy")) as made:
            made.execute(f"PRAGMA user_version={place}")
        seal(scratch / "copy", f"{target} was not written, since its copy went wrong")
        (scratch / "copy").replace(target)


def seal(file: Path, refusal: str) -> None:
    """Make a new copy private, wait until it is on the disk, and refuse it if it is no good."""
    with suppress(OSError):  # Some mounts, such as a Windows share, have no modes to set.
        file.chmod(0o600)
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())
    if fault := read_fault(file):
        raise Unusable(f"{refusal}: {fault.detail}.") if fault.word == "damaged" else fault


def as_bytes(path: Path) -> bytes:
    """Make a copy that needs no disk to write to."""
    _check_source(path)
    with explained(path), closing(in_memory(path)) as held:
        return held.serialize()


def _check_source(path: Path) -> None:
    if fault := read_fault(path):
        raise fault


def kept_in(folder: Path) -> list[Backup]:
    """The daily backups, and the copies from before an upgrade, in the order they were made."""
    dates = {
        path: datetime.fromtimestamp(int(path.stat().st_mtime), UTC)
        for path in folder.glob("before-*.db")
        if _BEFORE_UPGRADE.fullmatch(path.name)
    }
    for path in (folder / BACKUPS).glob("*.db"):
        with suppress(ValueError):
            dates[path] = datetime.strptime(path.name, _NAME).replace(tzinfo=UTC)
    return sorted(
        Backup(_sequence_number_of(path, made), made, path) for path, made in dates.items()
    )


def has_daily(folder: Path) -> bool:
    return any(one.is_daily for one in kept_in(folder))


def copy_before_upgrade(path: Path, version: str) -> Path:
    """The same upgrade is made again after an older backup is restored, and both copies stay."""
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    target = _unused(path.with_name(f"before-{version}{ending}.db") for ending in endings)
    copy(path, target, next_sequence_number(path.parent))
    return target


def _unused(names: Iterator[Path]) -> Path:
    return next(name for name in names if not name.exists())


def _sequence_number_of(path: Path, made: datetime) -> int:
    noted = 0
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError), closing(read_only(path)) as opened:
        (noted,) = opened.execute("PRAGMA user_version").fetchone()
    return max(noted, int(made.timestamp() // 60))


def next_sequence_number(folder: Path) -> int:
    return max([int(time.time() // 60), *(one.place + 1 for one in kept_in(folder))])


def _latest_first(folder: Path) -> Iterator[tuple[Backup, DatabaseFault | None]]:
    """Each daily backup, with what would keep this version from restoring it."""
    for one in reversed(kept_in(folder)):
        if one.is_daily:
            try:
                _check_source(one.path)
                version_at(one.path)
            except DatabaseFault as fault:
                yield one, fault
            else:
                yield one, None


def last_good_backup(folder: Path) -> tuple[Backup | None, list[str]]:
    """It comes with a warning for each later one."""
    warnings: list[str] = []
    for one, fault in _latest_first(folder):
        if fault is None:
            return one, warnings
        damaged = f"The backup {one.path} is damaged."
        warnings.append(damaged if fault.word == "damaged" else f"A backup can't be read. {fault}")
    return None, warnings


def back_up_if_due(path: Path, kept: int, every: timedelta = DAILY) -> Path | None:
    """Return the new backup, if one was made. A damaged database is never copied."""
    folder, now = path.parent, datetime.fromtimestamp(time.time(), UTC)
    good, warnings = last_good_backup(folder)
    for warning in warnings:
        _log.error("%s", warning)
    if good and abs(now - good.made) < every:
        return None
    _check_source(path)  # before any backup makes way
    with explained(path), closing(read_only(path)) as connection:
        # With no room left, backups go on so that those which hold deleted rooms expire.
        if not kept_in(folder) and not connection.execute("SELECT 1 FROM rooms").fetchone():
            return None
    with explained(folder / BACKUPS):
        moments = (now + timedelta(seconds=later) for later in count())
        target = _unused(folder / BACKUPS / moment.strftime(_NAME) for moment in moments)
        for old in in_the_way(path, good):
            old.unlink()
            _log.warning("The disk is nearly full, so %s made way for a new backup.", old)
        target.parent.mkdir(exist_ok=True, mode=0o700)
        copy(path, target, next_sequence_number(folder))
        _expire(folder, kept)
    return target


def _expire(folder: Path, kept: int) -> None:
    """A copy goes once so many newer good backups exist."""
    good = list(islice((one for one, fault in _latest_first(folder) if not fault), kept))
    for one in kept_in(folder):
        if len(good) == kept and one < good[-1]:
            one.path.unlink()


def in_the_way(path: Path, good: Backup | None) -> list[Path]:
    """The oldest backups that must go for a new one to fit. Raises if that would not be enough."""
    folder = path.parent / BACKUPS if (path.parent / BACKUPS).exists() else path.parent
    needed, free, going = space_for_copy(path, folder), shutil.disk_usage(folder).free, []
    for old in kept_in(path.parent):
        if needed > free and old.is_daily and good and old < good:
            going.append(old.path)
            needed -= old.path.stat().st_size
    check_disk_space(folder, needed, "The next backup")
    return going


def space_for_copy(path: Path, folder: Path) -> int:
    """On the database's own disk, play comes first."""
    check_present(path)
    with explained(path), closing(read_only(path)) as connection:
        (used,) = connection.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        ).fetchone()
    return int(used) + (_FOR_PLAY if folder.stat().st_dev == path.stat().st_dev else 0)


def restore(backup: IO[bytes], name: Path, folder: Path) -> Path | None:
    """Return the folder that now holds what was replaced, if anything was."""
    with claimed(folder) as link, explained(link), scratch_in(link.resolve().parent) as scratch:
        path, new, kept = link.resolve(), scratch / "new", None
        old = [file for file in (path, log_of(path)) if file.exists()]
        logs = [log_of(name)] if log_of(name).is_file() else []
        needed = os.fstat(backup.fileno()).st_size + sum(one.stat().st_size for one in old + logs)
        check_disk_space(path.parent, needed, "Nothing was changed: the restore")
        # Only a copy of the backup is opened, since opening a database may change it.
        with new.open("wb") as target:
            shutil.copyfileobj(backup, target)
        for log in logs:
            shutil.copyfile(log, log_of(new))
        seal(new, f"{name} can't be restored")
        try:
            version_at(new)
        except DatabaseFault as fault:
            raise Unusable(f"{name} can't be restored: {fault.detail}.") from None
        _fold_in_log(new)
        if old:
            # These are copied byte for byte, because SQLite may be unable to read them.
            (scratch / "old").mkdir(0o700)
            for file in old:
                shutil.copyfile(file, scratch / "old" / file.name)
            kept = path.with_name(time.strftime("replaced-%Y%m%d-") + token_hex(4))
            (scratch / "old").rename(kept)
            with suppress(sqlite3.Error):
                _fold_in_log(path)
        for beside in (log_of(path), Path(f"{path}-shm")):
            beside.unlink(missing_ok=True)
        new.replace(path)
        return kept


def _fold_in_log(path: Path) -> None:
    """Leave the whole database in one file, so that one rename can move or replace it."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
