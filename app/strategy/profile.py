"""How strong a deck's hands are for each spend, found by dealing many."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, Cards
from app.engine.phases import Terms
from app.engine.rules import Rules

MOST_SPENT = 9
THIRDS = 3
# The hands are exchanged by rule of thumb, and a good player gets a little more from them.
_BETTER_EXCHANGE = 1.02
_LEAST_VARIANCE = 0.001


class Strength(NamedTuple):
    mean: float
    variance: float


# For the weak, the middling and the strong third of hands: the best force for each spend.
Profile = Sequence[Sequence[Strength]]


def profile(deck: Cards, rules: Rules, terms: Terms, hands: int) -> Profile:
    deals, terms = Random(1775), terms._replace(stock=MOST_SPENT)
    ranked = sorted((_forces(deck, rules, terms, deals) for _ in range(hands)), key=sum)
    size = hands // THIRDS
    return [
        [_strength(forces) for forces in zip(*ranked[first : first + size], strict=True)]
        for first in range(0, size * THIRDS, size)
    ]


def _forces(deck: Cards, rules: Rules, terms: Terms, deals: Random) -> list[int]:
    top = tuple(deals.sample(deck, HAND_SIZE + 3))
    dealt, pile = top[:HAND_SIZE], top[HAND_SIZE:]
    out = rules.suggested_exchange(dealt, terms)
    hand = tuple(card for card in dealt if card not in out) + pile[: len(out)]
    forces = [0] * (MOST_SPENT + 1)
    for line_up in rules.menu(hand, terms):
        forces[line_up.cost :] = [line_up.force] * (MOST_SPENT + 1 - line_up.cost)
    return forces


def _strength(forces: Sequence[int]) -> Strength:
    mean = fmean(forces)
    variance = fmean(force * force for force in forces) - mean * mean
    return Strength(mean * _BETTER_EXCHANGE, max(variance, _LEAST_VARIANCE))
