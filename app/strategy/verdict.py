"""What a side's choices did to its chance of winning the battle. A draw counts as a half."""

from typing import NamedTuple

from app.engine.cards import Cards, Side, force_of
from app.engine.game import Game, Hand
from app.engine.rules import LineUp
from app.engine.view import View, view

from .exchange import good_exchange
from .spending import SOUND, Option, Spender, best_of

DRAWS_FOR_A_VERDICT = 200


class Exchange(NamedTuple):
    out: Cards
    score: float


class Exchanges(NamedTuple):
    best: Exchange
    ticked: Exchange


def compare_exchanges(spender: Spender, view: View, chosen: Cards, draws: int) -> Exchanges:
    own, good = (
        Exchange(out, spender.after_exchange(out, draws)) for out in (chosen, good_exchange(view))
    )
    return Exchanges(best=good if good.score > own.score else own, ticked=own)


def is_sound(option: Option, options: list[Option]) -> bool:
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
    def losses(self) -> dict[str, float]:
        return {"exchange": self.exchange_loss, "deploy": self.spend_loss}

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
    best_exchange, exchange = compare_exchanges(
        spender, seen, played.set_aside, DRAWS_FOR_A_VERDICT
    )
    options = spender.options(played.cards)
    made = spender.option(LineUp(played.line_up, force_of(played.line_up), played.cost))
    return Verdict(
        opening=spender.opening_score,
        best_exchange=best_exchange,
        exchange=exchange,
        best=best_of([made, *options]),
        made=made,
        mix=[option for option in options if is_sound(option, options)],
    )
