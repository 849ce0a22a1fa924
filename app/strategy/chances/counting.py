"""Counting cards. Every card of a past phase has been shown, so what a side can hold is public."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, SIDES, Cards, Side, force_of
from app.engine.line_up import best_line_up
from app.engine.phases import Terms
from app.engine.rules import Rules
from app.engine.view import View

from .position import Position
from .profile import (
    MOST_SPENT,
    SEED,
    Forces,
    Profile,
    Profiles,
    Scale,
    Strength,
    profile_of,
    scale_of,
)

# How many hands are dealt to solve a phase, and how many for the reach, which every table shows.
_HANDS, _HANDS_FOR_THE_REACH = 120, 12
# A spare counts for this share of its force, and a card that counts for less than this share of
# the mean is exchanged. That is far quicker than `good_exchange`, and leaves hands as strong.
_SPARE, _WEAK = 0.7, 0.85


class Unseen(NamedTuple):
    """A side's piles as they stood before the deal, in the deck's order."""

    pile: Cards
    discards: Cards  # They are drawn from only if the pile runs out.

    @property
    def short(self) -> int:
        """How many cards the pile lacks for the deal and a full exchange."""
        return max(0, HAND_SIZE + MAX_EXCHANGE - len(self.pile))

    @property
    def mean_force(self) -> float:
        """Of a card that is dealt or drawn in this phase, if the exchange is a full one."""
        refill = self.short and self.short * force_of(self.discards) / len(self.discards)
        return (force_of(self.pile) + refill) / (len(self.pile) + self.short)


def unseen(view: View, side: Side) -> Unseen:
    """It reads only the reveals, so that both sides and every step of a phase get the same."""
    deck = view.decks[side]
    shown: Cards = ()
    for reveal in view.reveals:
        hand = reveal.hand(side)
        used = hand.cards + hand.set_aside
        was_reshuffled = len(shown) + len(used) > len(deck)
        shown = used if was_reshuffled else shown + used
    gone = set(shown)
    return Unseen(
        tuple(card for card in deck if card not in gone),
        tuple(card for card in deck if card in gone),
    )


@lru_cache(maxsize=256)
def reach(cards: Unseen, rules: Rules, terms: Terms) -> tuple[int, int]:
    """A side's mean total if it spends no powder, and if it spends all that it can."""
    hands = list(islice(_hands(cards, scale_of(rules, terms)), _HANDS_FOR_THE_REACH))
    free, paid = (
        round(sum(forces[spend] for forces in hands) / len(hands)) + terms.bonus
        for spend in (0, min(terms.stock or 0, MOST_SPENT))
    )
    return free, paid


def sample_profiles(
    position: Position, rules: Rules, cards: Sequence[Unseen], rough: bool
) -> Profiles:
    """Hand by hand or, if `rough`, in thirds.

    Thirds are solved much sooner, and choose well. But their chances are a few points too kind to
    the side that asks, since they overlook how closely the enemy's spend can suit their hand.
    """
    terms = position.terms(rules)
    return {
        side: _profile(own, scale_of(rules, terms[side]), rough)
        for side, own in zip(SIDES, cards, strict=True)
    }


@lru_cache(maxsize=32)
def sample(cards: Unseen, scale: Scale) -> list[Forces]:
    return list(islice(_hands(cards, scale), _HANDS))


@lru_cache(maxsize=32)
def _profile(cards: Unseen, scale: Scale, rough: bool) -> Profile:
    if rough:
        return profile_of(sample(cards, scale))
    return tuple(tuple(Strength(force, 0) for force in hand) for hand in sample(cards, scale))


def _hands(cards: Unseen, scale: Scale) -> Iterator[Forces]:
    """Sample hands, after their exchange. The same cards always give the same ones."""
    rng, pile, weak = Random(SEED), list(cards.pile), _WEAK * cards.mean_force
    while True:
        rng.shuffle(pile)
        # A shuffle is dealt right through, so that even a small sample holds each card about as
        # often as any other.
        for top in range(0, max(1, len(pile) - HAND_SIZE + 1), HAND_SIZE):
            refill = rng.sample(cards.discards, cards.short) if cards.short else ()
            order = (*pile[top:], *pile[:top], *refill)
            kept = _kept(order[:HAND_SIZE], scale.terms, weak)
            yield scale.forces((kept + order[HAND_SIZE:])[:HAND_SIZE])


def _kept(dealt: Cards, terms: Terms, weak: float) -> Cards:
    best, spare = best_line_up(dealt, terms), _SPARE if terms.priced else 0
    ranked = sorted([(card.force * (1 if card in best else spare), card) for card in dealt])
    out = sum([worth < weak for worth, _ in ranked[:MAX_EXCHANGE]])
    return tuple([card for _, card in ranked[out:]])
