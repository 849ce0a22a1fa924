"""How strong a deck's hands are for each spend, found by dealing many."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, SIDES, Cards, Decks, Side
from app.engine.game import new_game
from app.engine.phases import Terms
from app.engine.rules import Rules
from app.engine.view import View, view

MOST_SPENT = 9
THIRDS = 3
_ANY_SECRET = "0" * 64
_LEAST_VARIANCE = 0.001


class Strength(NamedTuple):
    mean: float
    variance: float


# For the weak, the middling and the strong third of hands: the best force for each spend.
Profile = Sequence[Sequence[Strength]]


class Sample(NamedTuple):
    """How many hands are dealt, and how each is exchanged."""

    hands: int
    exchange: Callable[[View], Cards]


def profiles_of(decks: Decks, rules: Rules, phase: int, sample: Sample) -> Mapping[Side, Profile]:
    game = new_game(_ANY_SECRET, decks, rules)
    return {
        side: _profile(view(game, side), rules.terms(phase, side, 0, MOST_SPENT), sample)
        for side in SIDES
    }


def _profile(seen: View, terms: Terms, sample: Sample) -> Profile:
    deals, size = Random(1775), sample.hands // THIRDS
    ranked = sorted((_forces(seen, terms, sample, deals) for _ in range(sample.hands)), key=sum)
    return [
        [_strength(forces) for forces in zip(*ranked[first : first + size], strict=True)]
        for first in range(0, size * THIRDS, size)
    ]


def _forces(seen: View, terms: Terms, sample: Sample, deals: Random) -> list[int]:
    assert seen.side is not None and seen.hand is not None
    top = tuple(deals.sample(seen.decks[seen.side], HAND_SIZE + MAX_EXCHANGE))
    dealt, pile = top[:HAND_SIZE], top[HAND_SIZE:]
    out = sample.exchange(seen._replace(hand=seen.hand._replace(cards=dealt, terms=terms)))
    hand = tuple(card for card in dealt if card not in out) + pile[: len(out)]
    forces = [0] * (MOST_SPENT + 1)
    for line_up in seen.rules.menu(hand, terms):
        forces[line_up.cost :] = [line_up.force] * (MOST_SPENT + 1 - line_up.cost)
    return forces


def _strength(forces: Sequence[int]) -> Strength:
    mean = fmean(forces)
    variance = fmean(force * force for force in forces) - mean * mean
    return Strength(mean, max(variance, _LEAST_VARIANCE))
