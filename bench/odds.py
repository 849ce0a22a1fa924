"""The speed of the odds and of simulation, and the levels' scores: python -m bench.odds"""

from itertools import islice
from random import Random
from statistics import median
from timeit import timeit

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.game import new_game
from app.engine.rules import CLASSIC
from app.engine.view import view_for
from app.strategy import simulation
from app.strategy.chances import odds
from app.strategy.classic import POLICIES
from tests.support.games import random_deck_set, score
from tests.support.listing import listed

GAMES_A_SIDE = 5000


def first_hands(decks):
    return [(new_game(f"{n:032x}", decks), side) for n in range(5) for side in SIDES]


def counting(game, side):
    view = view_for(game, side)
    return timeit(lambda: odds.means(view), number=200) / 200


def listing(game, side):
    exchanges = odds.means(view_for(game, side))
    return timeit(lambda: [listed(game, side, out) for out in exchanges], number=1)


def tally(policies, games):
    return simulation.Tally.of(islice(simulation.games(builtin().decks, policies, 1), games))


hands = first_hands(builtin().decks)
counted, slow = median(counting(*hand) for hand in hands), median(listing(*hand) for hand in hands)
large = median(counting(*hand) for hand in first_hands(random_deck_set(Random(0), [200]).decks))
print(
    f"64 means: {counted * 1e3:.2f} ms; by listing {slow * 1e3:.0f} ms ({slow / counted:.0f} times)"
)
print(f"64 means, 200-card decks: {large * 1e3:.2f} ms")
seconds = timeit(lambda: tally(dict.fromkeys(SIDES, POLICIES["spares"]), GAMES_A_SIDE), number=1)
print(f"spares games a second: {GAMES_A_SIDE / seconds:.0f}")
for policy in ("stand-pat", "easy", "medium", "spares"):
    points = score(CLASSIC, policy, "exact", 2 * GAMES_A_SIDE)
    print(f"{policy} against exact: {points:.1%}", flush=True)
