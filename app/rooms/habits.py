"""The powder spent in a room's latest games. The Room keeps it, so a page needs no replay."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import SIDES, Side
from app.engine.game import Game
from app.records.record import Record

GAMES_KEPT = 20


class Spending(NamedTuple):
    game_number: int
    costs: Mapping[tuple[Side, int], int]  # by side and phase


def spending_in(game: Game, played: Record, number: int) -> Spending:
    """What each side chose to spend in each phase. If a phase was repeated, the first counts."""
    costs: dict[tuple[Side, int], int] = {}
    automatic = played.automatic_steps()
    for turn, reveal in enumerate(game.reveals, 1):
        for side in SIDES:
            hand = reveal.hand(side)
            if hand.terms.priced and (turn, side, "deploy") not in automatic:
                costs.setdefault((side, reveal.phase), hand.cost)
    return Spending(number, costs)
