"""The commands that replay and simulate games."""

import json
import sys
from itertools import islice
from pathlib import Path

import click

from app.engine.cards import SIDES
from app.engine.rules import Rules
from app.engine.view import view_for
from app.i18n import battle
from app.i18n.messages import Language
from app.records import record
from app.strategy import simulation
from app.strategy.by_rules import BY_RULES
from app.strategy.review import analysis

from . import reports
from .shared import (
    PATH,
    Failure,
    decks_option,
    json_option,
    language_option,
    read_deck_set,
    read_file,
    rules_option,
)


@click.command()
@click.argument("file", type=PATH)
@json_option
@click.option("--analyse", is_flag=True, help="Add what each choice was worth.")
@language_option
def replay(file: Path, as_json: bool, analyse: bool, language: Language) -> None:
    """Verify a game record and tell the battle."""
    try:
        played = record.read(read_file(file))
        game = played.replay()
    except record.BadRecord as error:
        raise Failure(str(error)) from None
    result, lines = record.result(game), list(battle.tell(language, view_for(game, None)))
    if analyse:
        if as_json:  # with a deck of one's own, these take seconds
            chances = analysis.chances(game)
            result["chances"] = [odds._asdict() | {"draw": odds.draw} for odds in chances]
        phases = list(analysis.analyse(game))
        result["analysis"] = [figures for _, figures in phases]
        lines = [*reports.of_analysis(language, phases), "", *lines]
    click.echo(json.dumps(result) if as_json else "\n".join(lines))


@click.command()
@click.option("--games", type=click.IntRange(1, 10**9), default=10_000, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option("--american", metavar="POLICY", default="spares", show_default=True)
@click.option("--british", metavar="POLICY", default="spares", show_default=True)
@rules_option
@decks_option
@json_option
def simulate(
    games: int,
    seed: int,
    american: str,
    british: str,
    rules: Rules,
    decks: Path | None,
    as_json: bool,
) -> None:
    """Play policies against each other, and count the results."""
    known, policies = BY_RULES[rules].policies, {}
    for side, name in zip(SIDES, (american, british), strict=True):
        if name not in known:
            choices = f"the {rules.name} rules have {', '.join(known)}"
            raise click.BadParameter(choices, param_hint=f"--{side}")
        policies[side] = known[name]
    played = simulation.games(read_deck_set(decks).decks, policies, seed, rules)
    with click.progressbar(
        islice(played, games),
        games,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=games // 200 + 1,
    ) as progress:
        tally = simulation.Tally.of(progress)
    click.echo(json.dumps(tally.to_json()) if as_json else "\n".join(reports.of_tally("en", tally)))
