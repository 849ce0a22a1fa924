"""A profile: how much force a side's hands give for each spend, measured on a sample of hands."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from random import Random
from typing import NamedTuple

from app.engine.cards import Card, Cards, Side
from app.engine.line_up import best_line_up
from app.engine.phases import Terms
from app.engine.rules import Rules

# The most powder that the model spends in one phase. A dearer line-up is very rare.
MOST_SPENT = 9
# Hands are sorted into weak, middling and strong ones, and each third has its own way to spend.
THIRDS = 3
# Samples are seeded, so that the same decks always give the same chances.
SEED = 1775
# A scale forgets all once it knows this many hands. The built-in decks give far fewer.
_MOST_SHAPES = 20_000
# In force squared. Some decks always give the same force, and a variance of 0 can't be divided by.
_LEAST_VARIANCE = 0.001


class Strength(NamedTuple):
    """The mean and the variance of a line-up's force."""

    mean: float
    variance: float


# One hand's best force for a spend of at most 0, 1, 2 ... MOST_SPENT powder.
Forces = tuple[int, ...]
# `profile[kind][spend]`. A kind of hand is a third of them, weakest first, or one sampled hand.
Profile = tuple[tuple[Strength, ...], ...]
Profiles = Mapping[Side, Profile]


class Scale:
    """Gives the `Forces` of one side's hands, and caches them, since listing line-ups is slow."""

    def __init__(self, rules: Rules, terms: Terms) -> None:
        self._rules, self.terms = rules, terms
        self._known: dict[tuple[int, ...], Forces] = {}

    def forces(self, hand: Cards) -> Forces:
        # Two hands are worth the same if they have the same forces, in all and without repeats.
        firsts = [card.force for card in best_line_up(hand, self.terms)]
        shape = (*sorted([card.force for card in hand]), *sorted(firsts))
        if shape not in self._known:
            if len(self._known) >= _MOST_SHAPES:
                self._known.clear()
            forces = [0] * (MOST_SPENT + 1)
            for line_up in self._rules.useful_line_ups(hand, self.terms):
                forces[line_up.cost :] = [line_up.force] * (MOST_SPENT + 1 - line_up.cost)
            self._known[shape] = tuple(forces)
        return self._known[shape]


def scale_of(rules: Rules, terms: Terms) -> Scale:
    """All the phases and sides that allow the same line-ups share one scale."""
    return _scale(rules, terms._replace(bonus=0, stock=MOST_SPENT, last=False))


_scale = cache(Scale)


def take(pile: list[Card], count: int, rng: Random) -> Cards:
    """Remove cards from a pile at random. This is much quicker than shuffling a large pile."""
    return tuple([pile.pop(int(rng.random() * len(pile))) for _ in range(count)])


def profile_of(hands: Sequence[Forces]) -> Profile:
    ranked, count = sorted(hands, key=sum), len(hands)
    thirds = (ranked[count * n // THIRDS : count * (n + 1) // THIRDS] for n in range(THIRDS))
    return tuple(tuple(map(_strength, zip(*third, strict=True))) for third in thirds)


def _strength(forces: Sequence[int]) -> Strength:
    mean = sum(forces) / len(forces)
    variance = sum(map(mul, forces, forces)) / len(forces) - mean * mean
    return Strength(mean, max(variance, _LEAST_VARIANCE))
