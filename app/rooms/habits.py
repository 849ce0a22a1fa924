"""The powder spent in a room's latest games. The Room keeps it, so a page needs no replay."""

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
    """What each side chose to spend in each phase. If a phase was repeated, the first counts."""
    costs: dict[tuple[Side, int], int] = {}
    for turn, reveal in enumerate(game.reveals, 1):
        for side in SIDES:
            hand = reveal.hand(side)
            if hand.terms.priced and (turn, side, "deploy") not in automatic:
                costs.setdefault((side, reveal.phase), hand.cost)
    return Spending(number, costs)


def latest_games(numbers: Iterable[int]) -> list[int]:
    """The latest few odd-numbered and even-numbered games, since sides swap at each rematch."""
    in_order = sorted(numbers)
    even, odd = ([one for one in in_order if one % 2 == rest][-_GAMES_A_SIDE:] for rest in (0, 1))
    return sorted(even + odd)
