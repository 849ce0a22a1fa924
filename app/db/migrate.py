"""Make a database, or bring one up to this version's tables."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from app import paths

from .backups import copy
from .connection import connect, read_only
from .folder import BACKUPS, HOW_TO_RESTORE, Unusable, scratch_in


def migrate(path: Path) -> None:
    """Create or upgrade the database. Refuse an empty file, or a missing one that has backups."""
    if not path.exists():
        if any(path.parent.glob(f"{BACKUPS}/*.db")):
            afresh = f"To start afresh instead, move {path.parent / BACKUPS} away."
            raise Unusable(f"{path} is missing, though it has backups. {HOW_TO_RESTORE} {afresh}")
        with scratch_in(path.resolve().parent) as scratch:
            _upgrade(scratch / "new")
            (scratch / "new").replace(path.resolve())
    elif not is_current(path):
        copy(path, path.with_name(f"before-{_scripts().get_current_head()}.db"))
        _upgrade(path)


def is_current(path: Path) -> bool:
    return version_at(path, path) == _scripts().get_current_head()


def version_at(path: Path, name: Path) -> str:
    # Opening an empty file would throw away its write-ahead log.
    if not path.stat().st_size:
        raise Unusable(f"{name} is empty. {HOW_TO_RESTORE}")
    try:
        with closing(read_only(path)) as connection:
            found = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    except sqlite3.Error as error:
        raise Unusable(f"{name} can't be read: {error}. {HOW_TO_RESTORE}") from None
    if found is None:
        raise Unusable(f"{name} has lost its version. {HOW_TO_RESTORE}")
    if found[0] not in [step.revision for step in _scripts().walk_revisions()]:
        raise Unusable(f"{name} is from a newer version of Bunker Hill: upgrade to open it.")
    return str(found[0])


def _upgrade(path: Path) -> None:
    # Rebuilding a table with foreign keys on would delete all that refers to it.
    config, engine = _config(), connect(path, foreign_keys=False)
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    finally:
        engine.dispose()


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
    return config
