"""The hint under the classic rules: the exchange that gives the best total on average."""

from collections.abc import Collection
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, Cards, force_of, in_order
from app.engine.view import View
from app.strategy.chances import odds


class Totals(NamedTuple):
    """An exchange, and the totals that it may give, bonus included."""

    out: Cards
    kept: int
    mean: float
    chances: dict[int, float]


class Hint(NamedTuple):
    now: int
    best: Totals
    ticked: Totals


def hint(view: View, ids: Collection[str]) -> Hint:
    """The exchange with the best mean, beside the one that a player has ticked."""
    hand, means = view.hand, odds.means(view)
    assert hand is not None
    bonus = hand.terms.bonus

    def totals(out: Cards) -> Totals:
        held = tuple(card for card in hand.cards if card not in out)
        kept = view.rules.strongest(held, hand.terms)
        chances = {force + bonus: p for force, p in odds.distribution(view, out).items()}
        return Totals(out, force_of(kept) + bonus, means[out] + bonus, chances)

    ticked = tuple(card for card in in_order(hand.cards) if card.id in ids)[:MAX_EXCHANGE]
    best = odds.best_exchange(means)
    best = ticked if means[ticked] == means[best] else best
    return Hint(totals(()).kept, totals(best), totals(ticked))
