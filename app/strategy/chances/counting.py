"""Counting cards. Every card of a past phase has been shown, so what a side can hold is public."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from random import Random
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, SIDES, Cards, Side, force_of
from app.engine.phases import DeployRules
from app.engine.rules import Rules, best_line_up
from app.engine.view import View

from . import profile
from .position import Position
from .profile import ForceCache, Forces, Profile, Profiles, Strength, force_cache_for

_MOST_HANDS, _HANDS_FOR_THE_REACH = 120, 12  # `reach` runs at every table that is drawn.
# Sample hands exchange by a rule that is far quicker than `good_exchange`, and leaves them as
# strong. A spare card is valued at the first share of its force. A card is exchanged if its value
# is below the second share of the mean force.
_SPARE_VALUE, _WEAK_SHARE = 0.7, 0.85


class Sampling(NamedTuple):
    """How many sample hands stand for a side's cards, and whether they form three groups.

    Weak, middling and strong groups are solved much faster than single hands, and lead to good
    choices. But the chances come out a few points too high for the side that asks, because the
    enemy can't then fit its spend to its exact hand.
    """

    hands: int
    grouped: bool


FOR_CHANCES = Sampling(_MOST_HANDS, grouped=False)
FOR_A_MOVE = Sampling(36, grouped=True)  # More hands don't make the computer stronger.
FOR_A_WHOLE_DECK = Sampling(_MOST_HANDS, grouped=True)


class Unseen(NamedTuple):
    """A side's piles as they stood before the deal, in the deck's order."""

    pile: Cards
    discards: Cards  # They are drawn from only if the pile runs out.

    @property
    def shortfall(self) -> int:
        """How many cards the pile lacks for the deal and a full exchange."""
        return max(0, HAND_SIZE + MAX_EXCHANGE - len(self.pile))

    @property
    def mean_force(self) -> float:
        """The mean force of a card that is dealt or drawn this phase, given a full exchange."""
        refill = self.shortfall and self.shortfall * force_of(self.discards) / len(self.discards)
        return (force_of(self.pile) + refill) / (len(self.pile) + self.shortfall)


def unseen(view: View, side: Side) -> Unseen:
    """Work out a side's piles from the reveals alone, so that both players get the same answer."""
    deck = view.decks[side]
    shown: Cards = ()
    for reveal in view.reveals:
        hand = reveal.hand(side)
        used = hand.cards + hand.set_aside
        was_reshuffled = len(shown) + len(used) > len(deck)
        shown = used if was_reshuffled else shown + used
    gone = set(shown)
    pile = tuple(card for card in deck if card not in gone)
    return Unseen(pile, discards=tuple(card for card in deck if card in gone))


@lru_cache(maxsize=256)
def reach(cards: Unseen, rules: Rules, deploy_rules: DeployRules) -> tuple[int, int]:
    """A side's mean total if it spends no powder, and if it spends all that it can."""
    hands = sample(cards, force_cache_for(rules, deploy_rules), _HANDS_FOR_THE_REACH)
    free, paid = (
        round(sum(forces[spend] for forces in hands) / len(hands)) + deploy_rules.bonus
        for spend in (0, min(deploy_rules.stock or 0, profile.MOST_SPENT))
    )
    return free, paid


def sample_profiles(
    position: Position, rules: Rules, cards: Sequence[Unseen], sampling: Sampling
) -> Profiles:
    """Both sides' profiles, from sample hands dealt out of their counted cards."""
    deploy_rules = position.deploy_rules(rules)
    return {
        side: _profile(own, force_cache_for(rules, deploy_rules[side]), sampling)
        for side, own in zip(SIDES, cards, strict=True)
    }


@lru_cache(maxsize=32)
def _profile(cards: Unseen, force_cache: ForceCache, sampling: Sampling) -> Profile:
    hands = sample(cards, force_cache, sampling.hands)
    if sampling.grouped:
        return profile.profile_of(hands)
    return tuple(tuple(Strength(force, 0) for force in hand) for hand in hands)


@lru_cache(maxsize=32)
def sample(cards: Unseen, force_cache: ForceCache, count: int) -> list[Forces]:
    """The forces of sample hands after their exchange."""
    hands, weak, piles = [], _WEAK_SHARE * cards.mean_force, cards.pile + cards.discards
    for deal in _deals(len(cards.pile), len(cards.discards), cards.shortfall)[:count]:
        order = deal(piles)
        kept = _kept_by_quick_exchange(order[:HAND_SIZE], force_cache.deploy_rules, weak)
        hands.append(force_cache.forces((kept + order[HAND_SIZE:])[:HAND_SIZE]))
    return hands


@lru_cache(maxsize=64)
def _deals(in_pile: int, in_discards: int, shortfall: int) -> list[Callable[[Cards], Cards]]:
    """Each deal picks a hand and the cards under it, from the pile followed by the discards.

    The sample is seeded, so all piles of one size are dealt from the same places.
    """
    rng, pile, discards = (
        Random(profile.SEED),
        list(range(in_pile)),
        range(in_pile, in_pile + in_discards),
    )
    deals: list[Callable[[Cards], Cards]] = []
    while len(deals) < _MOST_HANDS:
        rng.shuffle(pile)
        # Every hand in a shuffle is used, so that even a small sample holds each card about as
        # often as any other.
        for top in range(0, max(1, in_pile - HAND_SIZE + 1), HAND_SIZE):
            order = [*pile[top:], *pile[:top], *rng.sample(discards, shortfall)]
            deals.append(itemgetter(*order[: HAND_SIZE + MAX_EXCHANGE]))
    return deals


def _kept_by_quick_exchange(dealt: Cards, deploy_rules: DeployRules, weak: float) -> Cards:
    best, spare = best_line_up(dealt, deploy_rules), _SPARE_VALUE if deploy_rules.priced else 0
    ranked = sorted([(card.force * (1 if card in best else spare), card) for card in dealt])
    exchanged = sum([worth < weak for worth, _ in ranked[:MAX_EXCHANGE]])
    return tuple([card for _, card in ranked[exchanged:]])
