"""Put a backup in the database's place. However it is cut off, the old data or the new is there."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import BinaryIO

from .backups import copy
from .check import damage_in
from .connection import log_of
from .folder import Unusable, claimed, explained
from .migrate import version_at


def restore(backup: BinaryIO, name: Path, folder: Path) -> Path | None:
    """Return the folder that now holds what was replaced, if anything was."""
    with claimed(folder) as path, explained(folder), TemporaryDirectory(dir=folder) as scratch:
        # Checked as a copy, since opening a database may change it.
        candidate, ready = Path(scratch, "candidate"), Path(scratch, "ready")
        with candidate.open("wb") as target:
            shutil.copyfileobj(backup, target)
        if log_of(name).is_file():
            shutil.copyfile(log_of(name), log_of(candidate))
        if damage := damage_in(candidate):
            raise Unusable(f"{name} can't be restored: {damage}.")
        version_at(candidate, name)
        copy(candidate, ready)
        kept = _set_aside(path)
        ready.replace(path)
        return kept


def _set_aside(path: Path) -> Path | None:
    """Keep a copy of the database, and leave it in one file, which one rename can replace."""
    files = [file for file in (path, log_of(path)) if file.exists()]
    if not files:
        return None
    kept = Path(mkdtemp(dir=path.parent, prefix=time.strftime("replaced-%Y%m%d-")))
    for file in files:
        shutil.copy(file, kept)  # byte for byte: it may be replaced because it is damaged
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as old:
        old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for beside in (log_of(path), Path(f"{path}-shm")):
        beside.unlink(missing_ok=True)
    return kept
