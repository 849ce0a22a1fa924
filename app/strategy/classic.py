"""The computer's policies and the hint under the classic rules."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, Cards, force_of, in_order
from app.engine.game import Hand
from app.engine.view import View

from .chances import odds
from .policy import Policy, all_spares, best_exchange, mixed, one_spare


def _stand_pat(view: View, hand: Hand, rng: Random) -> Cards:
    return ()


def _ones(view: View, hand: Hand, rng: Random) -> Cards:
    """A beginner's mistake: exchange the cards of force 1, even those in the best line-up."""
    return tuple(card for card in hand.cards if card.force == 1)[:MAX_EXCHANGE]


# The weights are tuned to the scores in docs/computer.md.
POLICIES: Mapping[str, Policy] = {
    "stand-pat": Policy(_stand_pat),
    "spares": Policy(all_spares),
    "exact": Policy(best_exchange),
    "easy": Policy(mixed({_stand_pat: 23, _ones: 2})),
    "medium": Policy(mixed({all_spares: 4, one_spare: 11, _ones: 5})),
    "hard": Policy(best_exchange),
}
# Plays both sides in the simulation that tells whether decks are fair.
FAIR_TEST = POLICIES["spares"]


class Totals(NamedTuple):
    """An exchange, and the totals that it may give, bonus included."""

    out: Cards  # the cards to exchange
    kept: int  # the total of the cards that stay, before the draw
    mean: float
    chances: dict[int, float]  # the probability of each total


class Hint(NamedTuple):
    now: int  # the total without an exchange
    best: Totals
    selected: Totals


def hint(view: View, ids: Collection[str]) -> Hint:
    """The exchange with the best mean, beside the one that a player has selected."""
    hand, means = view.hand, odds.means(view)
    assert hand is not None
    bonus = hand.deploy_rules.bonus

    def totals(out: Cards) -> Totals:
        held = tuple(card for card in hand.cards if card not in out)
        kept = view.rules.strongest(held, hand.deploy_rules)
        chances = {force + bonus: p for force, p in odds.distribution(view, out).items()}
        return Totals(out, force_of(kept) + bonus, means[out] + bonus, chances)

    selected = tuple(card for card in in_order(hand.cards) if card.id in ids)[:MAX_EXCHANGE]
    best = odds.best_exchange(means)
    best = selected if means[selected] == means[best] else best
    return Hint(totals(()).kept, totals(best), totals(selected))
