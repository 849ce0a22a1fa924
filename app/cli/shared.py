"""Options and failures that the commands share."""

import sys
from pathlib import Path

import click

from app.decks import reader
from app.decks.deck_set import DeckSet
from app.decks.errors import BadDecks
from app.engine.rule_sets import RULE_SETS
from app.i18n.messages import LANGUAGES, Language

PATH = click.Path(path_type=Path, readable=False)
decks_option = click.option(
    "--decks", type=PATH, help="A deck file, in place of the built-in decks."
)
rules_option = click.option(
    "--rules",
    type=click.Choice(RULE_SETS),
    default="classic",
    show_default=True,
    callback=lambda _context, _option, name: RULE_SETS[name],
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of words.")
language_option = click.option("--language", type=click.Choice(LANGUAGES), default="en")


class Failure(click.ClickException):
    """Ends the command with exit status 1 and one line on standard error, with no control codes."""

    def __init__(self, message: str) -> None:
        super().__init__("".join(char if char.isprintable() else "?" for char in message))


def read_file(file: Path, max_bytes: int = -1) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(max_bytes)
    except OSError as error:
        raise Failure(f"{file}: {error.strerror}") from None


def read_deck_set(file: Path | None, language: Language = "en") -> DeckSet:
    """Read a deck file, or the built-in decks for None. Print any errors in it, and exit."""
    if file is None:
        return reader.builtin()
    try:
        reading = reader.read(read_file(file, reader.MAX_BYTES + 1))
    except BadDecks as error:
        for fault in error.faults:
            click.echo(f"{file}: {fault.tell(language)}", err=True)
        sys.exit(1)
    for remark in reading.remarks:
        click.echo(f"{file}: {remark.tell(language)}", err=True)
    return reading.deck_set
