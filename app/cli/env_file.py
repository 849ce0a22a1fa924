"""The `.env` files: where they are, and the mistakes that would make a setting go unread."""

import os
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from app.config import ENV_FILE_ENCODING, PREFIX
from app.paths import CHECKOUT

from .shared import Failure, read_file

_SETS_A_SETTING = re.compile(rf"^[^#=\n]*{PREFIX}\w", re.IGNORECASE | re.MULTILINE)
_QUOTED_VARIABLE = re.compile(r"[^=]*=\s*'[^']*\$\{[^']*\}")


def env_files() -> list[Path]:
    """The one beside run.py, and then the current folder's, whose settings win."""
    if named := os.environ.get(f"{PREFIX}ENV_FILE"):
        return [Path(named)]
    folders = [CHECKOUT, Path()] if CHECKOUT else [Path()]
    # Unlike Path.is_file, this is false in a folder that we may not enter, as after `sudo -u`.
    return [folder / ".env" for folder in folders if os.path.isfile(folder / ".env")]  # noqa: PTH113


def checked_variables(files: list[Path]) -> dict[str, str]:
    """What the files set. The reader skips a line that it can't parse, so we refuse such a line."""
    variables = {}
    for file in files:
        try:
            text = read_file(file).decode(ENV_FILE_ENCODING)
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
        # Compose takes what is in single quotes as it stands, and this reader does not.
        if _QUOTED_VARIABLE.match(written):
            raise Failure(
                f"{file}, line {number}: without Docker, ${{...}} is read as a variable even in"
                " single quotes. Choose a value without it."
            )
