"""Copies of the database: one on request, and the daily ones in the data folder."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .check import damage_in, interruptible
from .connection import read_only
from .folder import BACKUPS, HOW_TO_RESTORE, Unusable, explained

_NAME = "%Y-%m-%d-%H%M%S.db"  # in UTC
_UNFINISHED = "unfinished-"
# A little under a day, so that an hourly look doesn't slip later each time.
_DUE_SECONDS = 23.5 * 3600


class Backup(NamedTuple):
    made: datetime
    path: Path


@contextmanager
def _whole(path: Path) -> Iterator[sqlite3.Connection]:
    if damage := damage_in(path):
        raise Unusable(f"{path} was not backed up: {damage}. {HOW_TO_RESTORE}")
    with closing(interruptible(read_only(path))) as source:
        yield source


def copy(path: Path, target: Path) -> None:
    """A checked copy in one file, which appears whole or not at all."""
    with (
        _whole(path) as source,
        explained(target),
        TemporaryDirectory(dir=target.parent, prefix=_UNFINISHED) as scratch,
    ):
        made = Path(scratch, "copy")
        source.execute("VACUUM INTO ?", (str(made),))
        made.chmod(0o600)
        with made.open("r+b") as file:
            os.fsync(file.fileno())
        if damage := damage_in(made):
            raise Unusable(f"{target} was not written, since its copy went wrong: {damage}.")
        made.replace(target)


def in_memory(path: Path) -> bytes:
    """A checked copy that needs no disk to write to."""
    with _whole(path) as source, closing(sqlite3.connect(":memory:")) as held:
        source.backup(held)
        return held.serialize()


def daily_backups(folder: Path) -> list[Backup]:
    """Oldest first."""
    found = []
    for path in sorted((folder / BACKUPS).glob("*.db")):
        try:
            found.append(Backup(datetime.strptime(path.name, _NAME).replace(tzinfo=UTC), path))
        except ValueError:  # the host's own file
            continue
    return found


def latest_backup(folder: Path) -> Backup | None:
    """One that a wrong clock has dated in the future doesn't count."""
    past = [one for one in daily_backups(folder) if one.made <= datetime.now(UTC)]
    return past[-1] if past else None


def back_up_if_due(path: Path, kept: int) -> Path | None:
    """The new backup, if one was made. Neither a damaged database nor an empty one is copied."""
    folder, latest = path.parent, latest_backup(path.parent)
    if latest and time.time() - latest.made.timestamp() < _DUE_SECONDS:
        return None
    with explained(path), closing(read_only(path)) as connection:
        if connection.execute("SELECT 1 FROM rooms").fetchone() is None:
            return None
    target = folder / BACKUPS / datetime.now(UTC).strftime(_NAME)
    with explained(target.parent):
        target.parent.mkdir(exist_ok=True, mode=0o700)
        for leftover in target.parent.glob(f"{_UNFINISHED}*"):
            shutil.rmtree(leftover)
        copy(path, target)
        earlier = [one for one in daily_backups(folder) if one.path.name <= target.name]
        for old in earlier[:-kept]:
            old.path.unlink()
    return target
