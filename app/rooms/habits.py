"""What friends spent in a room's latest games. The room keeps it, so that a table replays none."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.engine.cards import SIDES, Side
from app.engine.game import Game
from app.records.record import Steps

_GAMES_A_SIDE = 5


class Spending(NamedTuple):
    game_number: int
    costs: Mapping[tuple[Side, int], int]  # by side and phase


def spending_in(game: Game, number: int, automatic: Steps) -> Spending:
    """Of a phase that came round again, the first spend that the player chose."""
    costs: dict[tuple[Side, int], int] = {}
    for turn, reveal in enumerate(game.reveals, 1):
        for side in SIDES:
            hand = reveal.hand(side)
            if hand.terms.priced and (turn, side, "deploy") not in automatic:
                costs.setdefault((side, reveal.phase), hand.cost)
    return Spending(number, costs)


def latest_games(numbers: Iterable[int]) -> list[int]:
    """The few that count for each way round. Sides swap, so odd and even games are kept apart."""
    in_order = sorted(numbers)
    even, odd = ([one for one in in_order if one % 2 == rest][-_GAMES_A_SIDE:] for rest in (0, 1))
    return sorted(even + odd)
