"""Create the database, or back it up and migrate it to this version's schema."""

from pathlib import Path

from .backups import copy_before_upgrade, has_daily
from .check import read_fault
from .connection import connect
from .errors import DatabaseFault, Unusable
from .folder import BACKUPS, scratch_in
from .versions import latest_version, upgrade, version_at


def migrate(path: Path) -> None:
    """Create or upgrade the database. Refuse an empty file, or a missing one that has backups."""
    if not path.exists() and not has_daily(path.parent):
        with scratch_in(path.resolve().parent) as scratch:
            _upgrade(scratch / "new")
            (scratch / "new").replace(path.resolve())
    try:
        version = version_at(path)
    except DatabaseFault as fault:
        if path.exists():
            raise
        raise Unusable(f"{fault} To start afresh, move {path.parent / BACKUPS} away.") from None
    if version != latest_version():
        copy = copy_before_upgrade(path, latest_version())
        try:
            _upgrade(path)
        except Exception:
            # Docker restarts a server that fails, and a copy from each try would fill the disk.
            if not read_fault(path) and version_at(path) == version:
                copy.unlink()
            raise


def _upgrade(path: Path) -> None:
    engine = connect(path, foreign_keys=False)
    try:
        upgrade(engine)
    finally:
        engine.dispose()
