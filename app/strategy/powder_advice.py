"""Hints under Powder, in the chance of winning the battle. A draw counts as a half."""

from collections.abc import Collection
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, force_of, in_order
from app.engine.rules import LineUp
from app.engine.view import View

from .spending import Spender
from .verdict import Exchanges, compare_exchanges, is_sound

_DRAWS_FOR_A_HINT = 50


class Choice(NamedTuple):
    line_up: LineUp
    score: float
    wins_phase: float
    sound: bool
    ticked: bool


def hint(view: View, ids: Collection[str]) -> Exchanges | list[Choice]:
    assert view.hand is not None
    spender, hand = Spender(view), view.hand
    ticked = tuple(card for card in in_order(hand.cards) if card.id in ids)
    if hand.step == "exchange":
        return compare_exchanges(spender, view, ticked[:MAX_EXCHANGE], _DRAWS_FOR_A_HINT)
    options = spender.options(hand.cards)
    own = force_of(ticked), view.rules.cost(ticked, hand.terms)
    return [
        Choice(
            option.line_up,
            option.score,
            spender.wins_phase(option.line_up),
            sound=is_sound(option, options),
            ticked=(option.line_up.force, option.line_up.cost) == own,
        )
        for option in options
    ]
