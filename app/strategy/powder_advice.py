"""Hints and verdicts under Powder, in the chance of winning the battle. A draw counts as a half."""

from collections.abc import Collection
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, Cards, Side, force_of, in_order
from app.engine.game import Game, Hand
from app.engine.rules import LineUp
from app.engine.view import View, view

from .spending import SOUND, Option, Spender, best_of, good_exchange

_DRAWS_FOR_A_HINT, _DRAWS_FOR_A_VERDICT = 50, 200


class Exchange(NamedTuple):
    out: Cards
    score: float


class ExchangeHint(NamedTuple):
    best: Exchange
    ticked: Exchange


class Choice(NamedTuple):
    line_up: LineUp
    score: float
    wins_phase: float
    sound: bool
    ticked: bool


def hint(view: View, ids: Collection[str]) -> ExchangeHint | list[Choice]:
    assert view.hand is not None
    spender, hand = Spender(view), view.hand
    ticked = tuple(card for card in in_order(hand.cards) if card.id in ids)
    if hand.step == "exchange":
        return _exchanges(spender, view, ticked[:MAX_EXCHANGE], _DRAWS_FOR_A_HINT)
    options = spender.options(hand.cards)
    own = force_of(ticked), view.rules.cost(ticked, hand.terms)
    return [
        Choice(
            option.line_up,
            option.score,
            spender.wins_phase(option.line_up),
            sound=_is_sound(option, options),
            ticked=(option.line_up.force, option.line_up.cost) == own,
        )
        for option in options
    ]


def _exchanges(spender: Spender, view: View, chosen: Cards, draws: int) -> ExchangeHint:
    own, good = (
        Exchange(out, spender.after_exchange(out, draws)) for out in (chosen, good_exchange(view))
    )
    return ExchangeHint(best=good if good.score > own.score else own, ticked=own)


def _is_sound(option: Option, options: list[Option]) -> bool:
    return option.score >= best_of(options).score - SOUND


class Verdict(NamedTuple):
    """One side's phase, as its score moved: by the deal, the exchange, the draw and the spend."""

    opening: float
    best_exchange: Exchange
    exchange: Exchange
    best: Option
    made: Option
    mix: list[Option]  # the line-ups that good play chooses among

    @property
    def exchange_loss(self) -> float:
        """What a mistake cost. A sound choice cost nothing."""
        return _beyond_doubt(self.best_exchange.score - self.exchange.score)

    @property
    def spend_loss(self) -> float:
        return _beyond_doubt(self.best.score - self.made.score)

    @property
    def choice(self) -> float:
        return -self.exchange_loss - self.spend_loss

    @property
    def luck(self) -> float:
        """What the cards that were dealt and drawn gave."""
        return self.best_exchange.score - self.opening + self.best.score - self.exchange.score

    def to_json(self) -> dict[str, object]:
        def spend(option: Option) -> dict[str, float]:
            line_up = option.line_up
            return {"force": line_up.force, "cost": line_up.cost, "chance": option.score}

        return {
            "chance": self.opening,
            "exchange": {"made": self.exchange.score, "best": self.best_exchange.score},
            "made": spend(self.made),
            "best": spend(self.best),
            "mix": [spend(option) for option in self.mix],
            "lost": self.exchange_loss + self.spend_loss,
        }

    def facts(self) -> dict[str, float]:
        """For the line `account-powder`."""
        return {
            "cost": self.made.line_up.cost,
            "made": 100 * self.made.score,
            "lost": 100 * abs(self.choice),
        }


def _beyond_doubt(loss: float) -> float:
    return loss if loss > SOUND else 0


def judge(dealt: Game, side: Side, played: Hand) -> Verdict:
    seen = view(dealt, side)
    spender = Spender(seen)
    best_exchange, exchange = _exchanges(spender, seen, played.set_aside, _DRAWS_FOR_A_VERDICT)
    options = spender.options(played.cards)
    made = spender.option(LineUp(played.line_up, force_of(played.line_up), played.cost))
    return Verdict(
        opening=spender.opening_score,
        best_exchange=best_exchange,
        exchange=exchange,
        best=best_of([made, *options]),
        made=made,
        mix=[option for option in options if _is_sound(option, options)],
    )
