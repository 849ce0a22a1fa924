"""How a room's latest games ended, and what was spent. The Room keeps this, to spare replays."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import SIDES, Side
from app.engine.game import Game
from app.engine.phases import Honours
from app.records.record import Record

GAMES_KEPT = 20


class Summary(NamedTuple):
    game_number: int
    honours: Honours
    resigned: Side | None
    costs: Mapping[tuple[Side, int], int]  # by side and phase


def summary_of(game: Game, played: Record, number: int) -> Summary:
    """Only a player's own spends count. If a phase was repeated, the first counts."""
    costs: dict[tuple[Side, int], int] = {}
    automatic = played.automatic_steps()
    for turn, reveal in enumerate(game.reveals, 1):
        for side in SIDES:
            hand = reveal.hand(side)
            if hand.terms.priced and (turn, side, "deploy") not in automatic:
                costs.setdefault((side, reveal.phase), hand.cost)
    return Summary(number, game.honours, game.resigned, costs)
