"""The commands for deck files."""

import json
from pathlib import Path

import click

from app.decks.export import export as as_text
from app.engine.rules import Rules
from app.i18n.messages import Language
from app.strategy import simulation

from . import reports
from .shared import PATH, json_option, language_option, read_deck_set, rules_option


@click.group()
def decks() -> None:
    """Check a deck file, or print the built-in one."""


@decks.command()
@click.argument("file", type=PATH)
@rules_option
@json_option
@language_option
def check(file: Path, rules: Rules, as_json: bool, language: Language) -> None:
    """List a file's faults, or else its cards and how fair they are."""
    deck_set = read_deck_set(file, language)
    if as_json:
        click.echo(json.dumps(deck_set.to_json()))
    else:
        tally = simulation.balance(deck_set.decks, rules)
        lines = [*reports.of_deck_set(language, deck_set), *reports.of_tally(language, tally)]
        click.echo("\n".join(lines))


@decks.command()
@language_option
def export(language: Language) -> None:
    """Print the built-in decks, as a spreadsheet in that language expects them."""
    text = as_text(read_deck_set(None), language, ";" if language == "es" else ",")
    click.echo(text.encode("utf-8-sig"), nl=False)
