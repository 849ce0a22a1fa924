"""Powder's policies against each other, and the computer's speed: python -m bench.powder"""

import gc
from itertools import islice
from random import Random
from statistics import fmean
from time import process_time

import click

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.powder import POWDER
from app.strategy import simulation
from app.strategy.chances import book_cache
from app.strategy.policy import Policy
from app.strategy.powder.computer import POLICIES
from tests.support.games import random_deck_set, score

MATCHES = [("hard", enemy) for enemy in ("thrifty", "spares", "greedy", "medium", "easy")]
MATCHES += [(level, "thrifty") for level in ("medium", "easy")]


def seconds_a_move(decks, games):
    """The CPU time of each exchange and deployment by `hard`, from a cold start."""
    times = []

    def timed(chooser):
        def choose(*arguments):
            start = process_time()
            cards = chooser(*arguments)
            times.append(process_time() - start)
            return cards

        return choose

    policies = dict.fromkeys(SIDES, Policy(*map(timed, POLICIES["hard"])))
    list(islice(simulation.games(decks, policies, 1, POWDER), games))
    return times


@click.command()
@click.option("--games", default=10_000)
@click.option("--seed", default=1, help="Deals the matches.")
def main(games, seed):
    # As a server does when it starts.
    book_cache.stored(POWDER)
    gc.freeze()
    gc.set_threshold(700, 10, 100)
    own = [t for n in range(20) for t in seconds_a_move(random_deck_set(Random(n)).decks, 1)]
    for name, times in (("built-in", seconds_a_move(builtin().decks, 100)), ("random", own)):
        print(
            f"{name} decks, ms a move: mean {fmean(times) * 1e3:.1f}, worst {max(times) * 1e3:.1f}"
        )
    for name in ("greedy", "spares", "thrifty", "hard"):
        played = simulation.games(builtin().decks, dict.fromkeys(SIDES, POLICIES[name]), 1, POWDER)
        tally = simulation.Tally.of(islice(played, games))
        shares = " / ".join(f"{tally.winners[winner] / games:.1%}" for winner in simulation.WINNERS)
        print(f"{name} against itself: {shares}, {tally.phases_a_game:.2f} phases", flush=True)
    for name, enemy in MATCHES:
        print(f"{name} against {enemy}: {score(POWDER, name, enemy, games, seed):.1%}", flush=True)


main()
