"""Whether what is called 70% happens 70% of the time: python -m bench.calibration"""

from collections import defaultdict
from itertools import islice
from statistics import fmean

import click

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.rule_sets import RULE_SETS
from app.strategy import simulation
from app.strategy.by_rules import BY_RULES
from app.strategy.chances import book_cache
from app.strategy.chances.position import Position

# With fewer calls than this in a band, chance alone would miss by 3 points.
ENOUGH = 1500


def lopsided():
    """The built-in decks, with every British 1 made a 2."""
    decks = builtin().decks
    return decks | {"british": tuple(c._replace(force=max(c.force, 2)) for c in decks["british"])}


def calibration(decks, rules, games):
    """For each band of ten points: how many calls, their mean, and how often they came true."""
    book, bands = book_cache.learn(decks, rules), defaultdict(list)
    policies = dict.fromkeys(SIDES, BY_RULES[rules].policies["hard"])
    for game in islice(simulation.games(decks, policies, 1, rules), games):
        for reveal in game.reveals if game.over else ():
            chances = book.chances[Position.before(reveal)]
            for winner in simulation.WINNERS:
                called = getattr(chances, winner)
                bands[round(called, 1)].append((called, game.winner == winner))
    return {
        band: (len(calls), *map(fmean, zip(*calls, strict=True)))
        for band, calls in sorted(bands.items())
    }


@click.command()
@click.option("--games", default=20_000)
@click.option("--rules", "names", multiple=True, default=list(RULE_SETS))
def main(games, names):
    for name in names:
        for kind, decks in (("built-in", builtin().decks), ("lopsided", lopsided())):
            bands = calibration(decks, RULE_SETS[name], games)
            worst = max(
                abs(called - true) for calls, called, true in bands.values() if calls >= ENOUGH
            )
            print(f"{name}, {kind} decks: the worst band misses by {100 * worst:.1f} points")
            for calls, called, true in bands.values():
                print(f"  called {called:6.1%}, happened {true:6.1%}, in {calls} calls", flush=True)


if __name__ == "__main__":
    main()
