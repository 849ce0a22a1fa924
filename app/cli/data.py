"""What the commands for a data folder share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from pydantic import ValidationError
from sqlmodel import Session

from app.config import Settings
from app.db.connection import connect, connect_to_read
from app.db.folder import Unusable, claimed, existing, explained
from app.db.migrate import is_current, migrate

from .shared import PATH, Failure

data_option = click.option("--data", type=PATH, help="The folder of the database.  [default: data]")


@contextmanager
def configured(**options: Any) -> Iterator[Settings]:
    """Give the settings. A wrong setting or unusable data ends the command with one line."""
    try:
        settings = Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        raise Failure(f"BUNKER_HILL_{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
    try:
        yield settings
    except Unusable as error:
        raise Failure(str(error)) from None


@contextmanager
def opened(settings: Settings, to_write: bool = False) -> Iterator[Session]:
    """Open the database, whether or not a server is running. An old one is migrated first."""
    path = existing(settings.data)
    with explained(path):
        if not is_current(path):
            with claimed(settings.data):
                migrate(path)
        engine = connect(path) if to_write else connect_to_read(path)
        try:
            with Session(engine) as session:
                yield session
        finally:
            engine.dispose()
