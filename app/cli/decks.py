"""The commands for deck files."""

import json
from pathlib import Path

import click

from app.decks.export import export as as_text
from app.engine.rules import Rules
from app.strategy import simulation
from app.wording.language import Language

from . import reports
from .shared import PATH, json_option, language_option, read_pack, rules_option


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
    pack = read_pack(file, language)
    if as_json:
        click.echo(json.dumps(pack.to_json()))
    else:
        tally = simulation.balance(pack.decks, rules)
        lines = [*reports.of_pack(language, pack), *reports.of_tally(language, tally)]
        click.echo("\n".join(lines))


@decks.command()
@language_option
def export(language: Language) -> None:
    """Print the built-in decks, as a spreadsheet in that language expects them."""
    text = as_text(read_pack(None), language, ";" if language == "es" else ",")
    click.echo(text.encode("utf-8-sig"), nl=False)
