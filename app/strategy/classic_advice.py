"""Hints and ledgers under the classic rules, in force."""

from collections.abc import Collection
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, Cards, Side, force_of, in_order
from app.engine.game import Game, Hand
from app.engine.view import View, view

from . import odds


class Prospect(NamedTuple):
    """An exchange, and the totals that it may give, bonus included."""

    out: Cards
    kept: int
    mean: float
    chances: dict[int, float]


class Hint(NamedTuple):
    now: int
    best: Prospect
    ticked: Prospect


def hint(view: View, ids: Collection[str]) -> Hint:
    """The exchange with the best mean, beside the one that a player has ticked."""
    hand, means = view.hand, odds.means(view)
    assert hand is not None
    bonus = hand.terms.bonus

    def prospect(out: Cards) -> Prospect:
        held = tuple(card for card in hand.cards if card not in out)
        kept = view.rules.strongest(held, hand.terms)
        chances = {force + bonus: p for force, p in odds.distribution(view, out).items()}
        return Prospect(out, force_of(kept) + bonus, means[out] + bonus, chances)

    ticked = tuple(card for card in in_order(hand.cards) if card.id in ids)[:MAX_EXCHANGE]
    best = odds.best_exchange(means)
    best = ticked if means[ticked] == means[best] else best
    return Hint(prospect(()).kept, prospect(best), prospect(ticked))


class Ledger(NamedTuple):
    """One side's phase. Its total is deal + choice + draw + bonus."""

    best_exchange: Cards
    made: float
    best: float
    at_hand: int  # the best line-up after the draw
    deployed: int
    bonus: int

    @property
    def deal(self) -> float:
        return self.best

    @property
    def choice(self) -> float:
        return self.made - self.best + self.deployed - self.at_hand

    @property
    def draw(self) -> float:
        return self.at_hand - self.made

    def to_json(self) -> dict[str, object]:
        return {"made": self.made, "best": self.best}

    def facts(self) -> dict[str, float]:
        """For the line `account-classic`."""
        return {"made": self.made, "best": self.best}


def ledger(dealt: Game, side: Side, played: Hand) -> Ledger:
    means = odds.means(view(dealt, side))
    best = odds.best_exchange(means)
    return Ledger(
        best_exchange=best,
        made=means[in_order(played.set_aside)],
        best=means[best],
        at_hand=force_of(dealt.rules.strongest(played.cards, played.terms)),
        deployed=force_of(played.line_up),
        bonus=played.terms.bonus,
    )
