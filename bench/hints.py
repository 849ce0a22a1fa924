"""Whether the figures of Powder's hints come true: python -m bench.hints"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import click

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES, Side, force_of
from app.engine.game import Game, Reveal
from app.engine.powder import POWDER
from app.engine.view import view_for
from app.strategy import simulation
from app.strategy.chances.position import Chances
from app.strategy.powder.computer import POLICIES
from app.strategy.powder.hints import ExchangeHint, SpendHint, hint
from app.strategy.review.replay import after_step, deals


class Prediction(NamedTuple):
    """One figure of a hint, and what came of it. Both are in percent, but for a mean total."""

    said: float
    happened: float


# The phase, the side, the step and the name of the figure.
Kind = tuple[int, Side, str, str]


def predictions(games: int, seed: int) -> dict[Kind, list[Prediction]]:
    """`hard` plays itself. Each choice that it makes is looked up in the hint for that hand."""
    found: dict[Kind, list[Prediction]] = defaultdict(list)
    policies = dict.fromkeys(SIDES, POLICIES["hard"])
    for end in islice(simulation.games(builtin().decks, policies, seed, POWDER), games):
        for dealt, reveal in deals(end.secret, view_for(end, None)):
            for side in SIDES:
                happened = _happened(end, reveal, side)
                for step, name, said in _said(dealt, reveal, side):
                    found[reveal.phase, side, step, name].append(Prediction(said, happened[name]))
    return found


def _said(dealt: Game, reveal: Reveal, side: Side) -> Iterator[tuple[str, str, float]]:
    hand = reveal.hand(side)
    exchange = hint(view_for(dealt, side), [card.id for card in hand.set_aside])
    spend = hint(view_for(after_step(dealt, side, "exchange", hand.set_aside), side), [])
    assert isinstance(exchange, ExchangeHint) and isinstance(spend, SpendHint)
    selected = exchange.selected
    figures = selected.percents(side) if isinstance(selected, Chances) else {"total": selected}
    for name, said in figures.items():
        yield "exchange", name, said
    row = next(option for option in spend.spends if option.line_up.cost == hand.cost)
    for name, said in row.percents.items():
        yield "spend", name, said


def _happened(end: Game, reveal: Reveal, side: Side) -> dict[str, float]:
    hand, honours = reveal.hand(side), end.honours._asdict()
    events = {
        "win": end.winner == side,
        "draw": end.winner == "draw",
        "loss": end.winner == ENEMY[side],
        "phase": reveal.winner == side,
        "rout": honours[side] == "total",
        "no-rout": honours[ENEMY[side]] != "total",
    }
    total = force_of(POWDER.strongest(hand.cards, hand.deploy_rules)) + hand.deploy_rules.bonus
    return {name: 100 * came for name, came in events.items()} | {"total": total}


def miss(group: list[Prediction]) -> tuple[float, float]:
    """By how much the figures were too high on average, and the standard error of that."""
    gaps = [said - happened for said, happened in group]
    return fmean(gaps), sqrt(sum(gap * gap for gap in gaps)) / len(gaps)


@click.command()
@click.option("--games", default=500)
@click.option("--seed", default=1)
def main(games: int, seed: int) -> None:
    found = predictions(games, seed)
    bands: dict[tuple[str, int], list[Prediction]] = defaultdict(list)
    for (*_, name), group in found.items():
        for prediction in group if name != "total" else ():
            bands[name, int(prediction.said) // 20 * 20].append(prediction)
    for kind, group in [*sorted(found.items()), *sorted(bands.items())]:
        said, (gap, error) = fmean(prediction.said for prediction in group), miss(group)
        print(*kind, f"said {said:.1f}, off by {gap:+.1f} ± {error:.1f}, in {len(group)} hints")


if __name__ == "__main__":
    main()
