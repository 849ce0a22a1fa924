"""What the commands for a data folder share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from pydantic import ValidationError
from sqlmodel import Session

from app.config import Settings, unsafe_variable
from app.db.connection import engine_on, in_memory, read_only
from app.db.faults import Unusable, explained
from app.db.folder import existing
from app.db.versions import latest_version, upgrade, version_at

from .env_file import checked_variables, env_files
from .shared import PATH, Failure

data_option = click.option("--data", type=PATH, help="The folder of the database.  [default: data]")


@contextmanager
def configured(to_serve: bool = False, **options: Any) -> Iterator[Settings]:
    """Give the settings. A wrong setting or unusable data ends the command with one line."""
    files = env_files()
    from_files = checked_variables(files)
    if to_serve and (unsafe := unsafe_variable(from_files)):
        raise Failure(unsafe)
    given = {name: value for name, value in options.items() if value is not None}
    try:
        settings = Settings(_env_file=files, **given)  # type: ignore[call-arg]
    except ValidationError as error:
        fault = error.errors()[0]
        raise Failure(f"BUNKER_HILL_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
    try:
        yield settings
    except Unusable as error:
        raise Failure(str(error)) from None


@contextmanager
def opened(settings: Settings) -> Iterator[Session]:
    """Read the database, running or not. Of an older one, a copy in memory is migrated."""
    path = existing(settings.data)
    with explained(path):
        is_old = version_at(path) != latest_version()
        engine = engine_on(lambda: in_memory(path) if is_old else read_only(path))
        try:
            if is_old:
                upgrade(engine)
            with Session(engine) as session:
                yield session
        finally:
            engine.dispose()
