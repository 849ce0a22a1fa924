"""The phase that decided a battle, and a card that turned it."""

from typing import NamedTuple

from app.engine.cards import BRITISH, ENEMY, Card, Side
from app.engine.game import Reveal
from app.engine.phases import LEVELS
from app.engine.view import View


class TurningPoint(NamedTuple):
    reveal: Reveal
    card: Card | None


def turning_point(view: View) -> TurningPoint | None:
    """Where the winner's honour went beyond the enemy's reach; in a draw, where the hill fell."""
    if view.winner is None or view.resigned:
        return None
    side: Side = BRITISH if view.winner == "draw" else view.winner
    to_beat = 0 if view.winner == "draw" else _to_beat(view, side)
    reveal = next(
        one for one in view.reveals if one.winner == side and LEVELS[side][one.honour] > to_beat
    )
    hand = reveal.hand(side)
    # Of equals, one that the exchange brought.
    card = max(hand.line_up, key=lambda card: (card.force, card in hand.drawn), default=None)
    return TurningPoint(reveal, card)


def _to_beat(view: View, side: Side) -> int:
    held = LEVELS[ENEMY[side]][getattr(view.honours, ENEMY[side])]
    # The British could always have taken the hill, so the Americans had to outdo that too.
    return held if side == BRITISH else max(held, LEVELS[BRITISH]["strategic"])
