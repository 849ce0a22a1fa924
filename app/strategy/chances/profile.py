"""A profile: how much force a side's hands give for each spend, measured on a sample of hands."""

from collections.abc import Callable, Mapping, Sequence
from operator import mul
from random import Random
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, Card, Cards, Decks, Side
from app.engine.game import new_game
from app.engine.line_up import best_line_up
from app.engine.phases import Terms
from app.engine.rules import Rules
from app.engine.view import View, view

# The most powder that the model spends in one phase. A dearer line-up is very rare.
MOST_SPENT = 9
# Hands are sorted into weak, middling and strong ones, and each third has its own way to spend.
THIRDS = 3
# Samples are seeded, so that the same decks always give the same chances.
SEED = 1775
_ANY_SECRET = "0" * 64
# In force squared. Some decks always give the same force, and a variance of 0 can't be divided by.
_LEAST_VARIANCE = 0.001


class Strength(NamedTuple):
    """The mean and the variance of a line-up's force."""

    mean: float
    variance: float


# One hand's best force for a spend of at most 0, 1, 2 ... MOST_SPENT powder.
Forces = tuple[int, ...]
# `profile[third][spend]`, with the weakest third first.
Profile = tuple[tuple[Strength, ...], ...]
Profiles = Mapping[Side, Profile]


class Scale:
    """Gives the `Forces` of one side's hands, and caches them, since listing line-ups is slow."""

    def __init__(self, rules: Rules, phase: int, side: Side) -> None:
        self.terms: Terms = rules.terms(phase, side, 0, MOST_SPENT)
        self._rules = rules
        self._known: dict[tuple[int, ...], Forces] = {}

    def forces(self, hand: Cards) -> Forces:
        # Two hands are worth the same if they have the same forces, in all and without repeats.
        firsts = [card.force for card in best_line_up(hand, self.terms)]
        shape = (*sorted([card.force for card in hand]), *sorted(firsts))
        if shape not in self._known:
            forces = [0] * (MOST_SPENT + 1)
            for line_up in self._rules.useful_line_ups(hand, self.terms):
                forces[line_up.cost :] = [line_up.force] * (MOST_SPENT + 1 - line_up.cost)
            self._known[shape] = tuple(forces)
        return self._known[shape]


class Sample(NamedTuple):
    """How many hands are dealt, how each is exchanged, and how many draws are tried for each."""

    hands: int
    exchange: Callable[[View], Cards]
    draws: int = 1


def fresh_profile(decks: Decks, rules: Rules, phase: int, side: Side, sample: Sample) -> Profile:
    """The profile of hands from a whole deck. Every way of exchanging gets the same cards."""
    seen, scale = view(new_game(_ANY_SECRET, decks, rules), side), Scale(rules, phase, side)
    assert seen.hand is not None
    rng, hands = Random(SEED), []
    for _ in range(sample.hands):
        pile = list(decks[side])
        dealt = take(pile, HAND_SIZE, rng)
        out = sample.exchange(
            seen._replace(hand=seen.hand._replace(cards=dealt, terms=scale.terms))
        )
        kept = tuple(card for card in dealt if card not in out)
        for _ in range(sample.draws):
            drawn = take(pile.copy(), MAX_EXCHANGE, rng)
            hands.append(scale.forces(kept + drawn[: len(out)]))
    return profile_of(hands)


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
