"""Which version of the tables a database has, and the steps that bring it to this one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Engine

from app import paths

from .check import check_present, read_fault
from .connection import read_only
from .faults import Fault, damage, explained


def latest_version() -> str:
    return str(ScriptDirectory.from_config(_config()).get_current_head())


def version_at(path: Path) -> str:
    with explained(path):
        check_present(path)
        try:
            with closing(read_only(path)) as connection:
                found = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise read_fault(path) or error from None
    if found is None:
        raise damage(path, "it has lost its version")
    known = [step.revision for step in ScriptDirectory.from_config(_config()).walk_revisions()]
    if found[0] not in known:
        newer = "it is from a newer version of Bunker Hill, so upgrade to open it"
        raise Fault("unavailable", path, newer)
    return str(found[0])


def upgrade(engine: Engine) -> None:
    """Foreign keys must be off, or rebuilding a table would delete all that refers to it."""
    config = _config()
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(paths.MIGRATIONS).replace("%", "%%"))
    return config
