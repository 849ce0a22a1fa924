"""Loading the settings and opening the database, for the commands that use the data folder."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from pathlib import Path
from typing import Any

import click
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import ValidationError
from sqlmodel import Session

from app.config import PREFIX, Settings, unsafe_variable
from app.db import connection, versions
from app.db.errors import Unusable, explain_errors
from app.db.folder import database_in
from app.paths import CHECKOUT

from .shared import PATH, Failure, read_file

_ENCODING = "utf-8-sig"
_SETS_A_SETTING = re.compile(rf"^[^#=\n]*{PREFIX}\w", re.IGNORECASE | re.MULTILINE)
_QUOTED_VARIABLE = re.compile(r"[^=]*=\s*'[^']*\$\{[^']*\}")
data_option = click.option("--data", type=PATH, help="The folder of the database.  [default: data]")


@contextmanager
def configured(to_serve: bool = False, **options: Any) -> Iterator[Settings]:
    """Yield the settings. A bad setting, or Unusable in the block, becomes a one-line error."""
    files = env_files()
    from_files = checked_variables(files)
    if to_serve and (unsafe := unsafe_variable(from_files)):
        raise Failure(unsafe)
    given = {name: value for name, value in options.items() if value is not None}
    try:
        settings = Settings(_env_file=files, _env_file_encoding=_ENCODING, **given)  # type: ignore[call-arg]
    except ValidationError as error:
        first = error.errors()[0]
        raise Failure(f"BUNKER_HILL_{str(first['loc'][0]).upper()}: {first['msg']}") from None
    try:
        yield settings
    except Unusable as error:
        raise Failure(str(error)) from None


@contextmanager
def read_session(settings: Settings) -> Iterator[Session]:
    """Yield a read-only session. An older database is copied to memory and migrated there."""
    path = database_in(settings.data)
    with explain_errors(path):
        is_old = versions.version_at(path) != versions.latest_version()
        opener = connection.in_memory if is_old else connection.read_only
        engine = connection.engine_on(lambda: opener(path))
        try:
            if is_old:
                versions.upgrade(engine)
            with Session(engine) as session:
                yield session
        finally:
            engine.dispose()


def env_files() -> list[Path]:
    """The .env files: the one beside run.py, then the current folder's, which overrides it."""
    if named := os.environ.get(f"{PREFIX}ENV_FILE"):
        return [Path(named)]
    folders = [CHECKOUT, Path()] if CHECKOUT else [Path()]
    # Unlike Path.is_file, this is false in a folder that we may not enter, as after `sudo -u`.
    return [folder / ".env" for folder in folders if os.path.isfile(folder / ".env")]  # noqa: PTH113


def checked_variables(files: list[Path]) -> dict[str, str]:
    """Return the variables that the files set. Refuse a line that dotenv would silently skip."""
    variables = {}
    for file in files:
        try:
            text = read_file(file).decode(_ENCODING)
        except UnicodeDecodeError:
            raise Failure(f"{file} can't be read: save it as UTF-8.") from None
        _check_lines(file, text)
        for name, value in dotenv_values(stream=StringIO(text, newline=None)).items():
            variables[name.upper()] = value or ""
    return variables


def _check_lines(file: Path, text: str) -> None:
    for binding in parse_stream(StringIO(text, newline=None)):
        written, number = binding.original
        if not (setting := _SETS_A_SETTING.search(written)):
            continue
        number += written.count("\n", 0, setting.start())
        if not re.fullmatch(rf"{PREFIX}\w+", binding.key or "", re.IGNORECASE):
            raise Failure(f"{file}, line {number}, can't be read: write it as NAME='value'.")
        # Compose takes a single-quoted value literally, but dotenv expands variables in it.
        if _QUOTED_VARIABLE.match(written):
            raise Failure(
                f"{file}, line {number}: without Docker, ${{...}} is read as a variable even in"
                " single quotes. Choose a value without it."
            )
