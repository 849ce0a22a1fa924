"""Whether what the book gives a 70% chance happens 70% of the time: python -m bench.calibration"""

from collections import defaultdict
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

import click

from app.decks.reader import builtin
from app.engine.cards import FOREIGN_TYPE, SIDES, TYPES, Card, Cards, Decks, Side, card_id
from app.engine.rule_sets import RULE_SETS
from app.engine.rules import CLASSIC, Rules
from app.strategy import simulation
from app.strategy.by_rules import BY_RULES
from app.strategy.chances import book_cache
from app.strategy.chances.position import Position

# With fewer predictions than this in a band, luck alone would often miss by 3 points.
ENOUGH = 1500
# The strongest card of the random decks. The built-in decks' strongest is a 4.
_TOP_FORCE = 6
# Random decks are balanced if each side wins at least this share of so many quick games.
_LEAST_WINS, _TRIAL_GAMES = 0.3, 200


class Band(NamedTuple):
    """The chances that round to the same tenth."""

    predictions: int
    predicted: float  # their mean
    happened: float  # the share of them that came true
    error: float  # the standard error of `miss`: how much of it may be luck

    @property
    def miss(self) -> float:
        return abs(self.predicted - self.happened)


def balanced_decks(size: int, seed: int) -> Decks:
    """The first random decks of a seed that are about even. The book has no part in the choice."""
    rng = Random(f"decks {size} {seed}")
    policies = dict.fromkeys(SIDES, BY_RULES[CLASSIC].fair_test)
    while True:
        decks = {side: _random_deck(side, size, rng) for side in SIDES}
        tally = simulation.Tally.of(islice(simulation.games(decks, policies, seed), _TRIAL_GAMES))
        if all(tally.winners[side] >= _LEAST_WINS * _TRIAL_GAMES for side in SIDES):
            return decks


def _random_deck(side: Side, size: int, rng: Random) -> Cards:
    types = [card_type for card_type in TYPES if card_type != FOREIGN_TYPE[side]]
    return tuple(
        Card(card_id(side, number), rng.choice(types), rng.randint(1, _TOP_FORCE))
        for number in range(1, size + 1)
    )


def calibration(decks: Decks, rules: Rules, games: int) -> list[Band]:
    """`hard` plays itself, and the book predicts each of the three results before every phase."""
    book = book_cache.learn(decks, rules)
    predictions: dict[float, list[tuple[int, float, bool]]] = defaultdict(list)
    policies = dict.fromkeys(SIDES, BY_RULES[rules].policies["hard"])
    for number, game in enumerate(islice(simulation.games(decks, policies, 1, rules), games)):
        for reveal in game.reveals if game.over else ():
            chances = book.chances[Position.before(reveal)]
            for winner in simulation.WINNERS:
                predicted = getattr(chances, winner)
                predictions[round(predicted, 1)].append((number, predicted, game.winner == winner))
    return [_band(predictions[tenth]) for tenth in sorted(predictions)]


def _band(predictions: list[tuple[int, float, bool]]) -> Band:
    # The predictions of one game share its result, so the error is counted by game.
    by_game: dict[int, float] = defaultdict(float)
    for game, predicted, happened in predictions:
        by_game[game] += happened - predicted
    error = sqrt(sum(miss * miss for miss in by_game.values())) / len(predictions)
    _, all_predicted, all_happened = zip(*predictions, strict=True)
    return Band(len(predictions), fmean(all_predicted), fmean(all_happened), error)


@click.command()
@click.option("--games", default=5000)
@click.option("--rules", "names", multiple=True, default=list(RULE_SETS))
@click.option("--size", "sizes", multiple=True, default=[0, 15, 36, 100], help="0 is built-in.")
@click.option("--seed", default=1, help="Chooses the random decks.")
def main(games: int, names: list[str], sizes: list[int], seed: int) -> None:
    for size in sizes:
        decks = balanced_decks(size, seed) if size else builtin().decks
        for name in names:
            start = process_time()
            book_cache.learn(decks, RULE_SETS[name])
            seconds = process_time() - start
            bands = calibration(decks, RULE_SETS[name], games)
            print(f"{name}, {size or 'built-in'} cards, a book in {seconds:.1f} s")
            for band in bands:
                print(
                    f"  predicted {band.predicted:6.1%}, happened {band.happened:6.1%}"
                    f" ± {band.error:.1%}, in {band.predictions} predictions"
                )
            if large := [band for band in bands if band.predictions >= ENOUGH]:
                worst = max(large, key=lambda band: band.miss)
                points = f"{100 * worst.miss:.1f} ± {100 * worst.error:.1f}"
                print(f"  the worst large band misses by {points} points", flush=True)


if __name__ == "__main__":
    main()
