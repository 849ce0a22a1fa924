"""Create the database, or back it up and migrate it to this version's schema."""

from pathlib import Path

from . import backups, check, connection, folder, versions
from .errors import DatabaseFault, Unusable


def migrate(path: Path) -> None:
    """Create or upgrade the database. Refuse an empty file, or a missing one that has backups."""
    if not path.exists() and not backups.has_daily(path.parent):
        with folder.scratch_in(path.resolve().parent) as scratch:
            _upgrade(scratch / "new")
            (scratch / "new").replace(path.resolve())
    try:
        version = versions.version_at(path)
    except DatabaseFault as fault:
        if path.exists():
            raise
        raise Unusable(
            f"{fault} To start afresh, move {path.parent / folder.BACKUPS} away."
        ) from None
    if version != versions.latest_version():
        copy = backups.copy_before_upgrade(path, versions.latest_version())
        try:
            _upgrade(path)
        except Exception:
            # Docker restarts a server that fails, and a copy from each try would fill the disk.
            if not check.read_fault(path) and versions.version_at(path) == version:
                copy.unlink()
            raise


def _upgrade(path: Path) -> None:
    engine = connection.connect(path, foreign_keys=False)
    try:
        versions.upgrade(engine)
    finally:
        engine.dispose()
