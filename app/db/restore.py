"""Put a backup in the database's place. If this is killed, the old data or the new is whole."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex
from typing import IO

from .backups import seal
from .connection import log_of
from .faults import Fault, Unusable, explained
from .folder import check_disk_space, claimed, scratch_in
from .versions import version_at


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
        except Fault as fault:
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
