"""Reading a database's schema version, and running the Alembic migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from alembic.config import Config
from alembic.runtime.environment import EnvironmentContext
from alembic.runtime.migration import MigrationStep
from alembic.script import Script, ScriptDirectory
from alembic.script.revision import RevisionMap
from alembic.util import load_python_file
from sqlalchemy import Engine

from app import paths

from .check import check_present, read_fault
from .connection import read_only
from .errors import DatabaseFault, damage, explain_errors


def latest_version() -> str:
    return str(_scripts().get_current_head())


def version_at(path: Path) -> str:
    """The database's Alembic revision. Raise if it is unreadable, or newer than this program."""
    with explain_errors(path):
        check_present(path)
        try:
            with closing(read_only(path)) as connection:
                found = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise read_fault(path) or error from None
    if found is None:
        raise damage(path, "it has lost its version")
    if found[0] not in [step.revision for step in _scripts().walk_revisions()]:
        newer = "it is from a newer version of Bunker Hill, so upgrade to open it"
        raise DatabaseFault("unavailable", path, newer)
    return str(found[0])


def upgrade(engine: Engine) -> None:
    """Run the migrations. Foreign keys must be off, or rebuilding a table would cascade deletes."""
    scripts = _scripts()

    def steps_from(current: tuple[str, ...], _: object) -> list[MigrationStep]:
        latest_first = list(scripts.iterate_revisions("head", current, implicit_base=True))
        step = partial(MigrationStep.upgrade_from_script, scripts.revision_map)
        return [step(script) for script in reversed(latest_first)]

    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        with EnvironmentContext(config, scripts, fn=steps_from):
            scripts.run_env()


def _scripts() -> ScriptDirectory:
    """Load the migrations. Alembic would load any *.py, even a Mac's `._0001_rooms.py`."""

    def load() -> Iterator[Script]:
        for file in paths.shipped_in(paths.MIGRATIONS / "versions", ".py"):
            module = load_python_file(file.parent, file.name)
            yield Script(module, module.revision, file)

    scripts = ScriptDirectory(paths.MIGRATIONS)
    scripts.revision_map = RevisionMap(load)
    return scripts
