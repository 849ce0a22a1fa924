"""The commands that need no data folder: replaying and simulating games, and checking decks."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

import click

from app.decks.deck_set import DeckSet
from app.decks.deck_set import export as as_text
from app.engine.cards import SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import ENDINGS, PHASES
from app.engine.rules import Rules
from app.engine.view import view_for
from app.i18n import battle
from app.i18n.messages import Language, translate
from app.records import record
from app.strategy import simulation
from app.strategy.by_rules import BY_RULES
from app.strategy.review import analysis
from app.strategy.simulation import MAX_PHASES, WINNERS, Tally

from . import shared
from .shared import PATH, Failure, decks_option, json_option, language_option, rules_option


@click.command()
@click.argument("file", type=PATH)
@json_option
@click.option("--analyse", is_flag=True, help="Add what each choice was worth.")
@language_option
def replay(file: Path, as_json: bool, analyse: bool, language: Language) -> None:
    """Verify a game record and tell the battle."""
    try:
        game = record.read(shared.read_file(file)).replay()
    except record.BadRecord as error:
        raise Failure(str(error)) from None
    result, lines = record.result(game), list(battle.tell(language, view_for(game, None)))
    if analyse:
        if as_json:  # with a deck of one's own, these take seconds
            chances = analysis.chances(game)
            result["chances"] = [odds._asdict() | {"draw": odds.draw} for odds in chances]
        phases = list(analysis.analyse(game))
        result["analysis"] = [figures for _, figures in phases]
        lines = [*_analysis_lines(language, phases), "", *lines]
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
    games: int, seed: int, rules: Rules, decks: Path | None, as_json: bool, **policy_names: str
) -> None:
    """Play policies against each other, and count the results."""
    known, policies = BY_RULES[rules].policies, {}
    for side in SIDES:
        if (name := policy_names[side]) not in known:
            choices = f"the {rules.name} rules have {', '.join(known)}"
            raise click.BadParameter(choices, param_hint=f"--{side}")
        policies[side] = known[name]
    played = simulation.games(shared.read_deck_set(decks).decks, policies, seed, rules)
    is_piped, step = not sys.stderr.isatty(), games // 200 + 1
    with click.progressbar(
        islice(played, games), games, file=sys.stderr, hidden=is_piped, update_min_steps=step
    ) as progress:
        tally = Tally.of(progress)
    click.echo(json.dumps(tally.to_json()) if as_json else "\n".join(_tally_lines("en", tally)))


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
    deck_set = shared.read_deck_set(file, language)
    if as_json:
        click.echo(json.dumps(deck_set.to_json()))
    else:
        tally = simulation.balance(deck_set.decks, rules)
        lines = [*_deck_set_lines(language, deck_set), *_tally_lines(language, tally)]
        click.echo("\n".join(lines))


@decks.command()
@language_option
def export(language: Language) -> None:
    """Print the built-in decks, as a spreadsheet in that language expects them."""
    text = as_text(shared.read_deck_set(None), language, ";" if language == "es" else ",")
    click.echo(text.encode("utf-8-sig"), nl=False)


def _analysis_lines(
    language: Language, phases: Iterable[tuple[Reveal, Mapping[Side, analysis.Figures]]]
) -> Iterator[str]:
    for reveal, sides in phases:
        phase = translate(language, f"phase-{reveal.phase}")
        for side, figures in sides.items():
            if reveal.hand(side).deploy_rules.stock is None:
                yield translate(language, "analysis-force", phase=phase, side=side, **figures)
            else:
                made, lost = figures["made"], 100 * figures["lost"]
                values = {"cost": made["cost"], "made": 100 * made["chance"], "lost": lost}
                yield translate(language, "analysis-chance", phase=phase, side=side, **values)


def _deck_set_lines(language: Language, deck_set: DeckSet) -> Iterator[str]:
    for side, deck in deck_set.decks.items():
        yield translate(language, "deck-of", side=side, cards=len(deck))
        for card in deck:
            card_type, face = translate(language, "type", type=card.type), deck_set.faces[card.id]
            yield f"  {card.id:5}{card_type:11}{card.force}  {face.name_in(language)}"
        yield ""


def _tally_lines(language: Language, tally: Tally) -> Iterator[str]:
    def share(count: int) -> str:
        return f"{count / tally.games:7.1%}"

    yield translate(language, "balance-length", games=tally.games, phases=tally.phases_a_game)
    for winner in WINNERS:
        count, name = tally.winners[winner], translate(language, "leader", winner=winner)
        yield f"{share(count)} ± {tally.margin(count):.1%}  {name}"
    if tally.stopped:
        yield translate(language, "balance-stopped", stopped=tally.stopped, most=MAX_PHASES)
    yield "\n" + translate(language, "balance-endings")
    for ending in ENDINGS:
        honours = ", ".join(translate(language, "honour", honour=honour) for honour in ending)
        yield f"{share(tally.endings[ending])}  {honours}"
    yield "\n" + translate(language, "balance-phases")
    for phase in PHASES:
        yield f"{share(tally.reached[phase])}  {phase}. {translate(language, f'phase-{phase}')}"
