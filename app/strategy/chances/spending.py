"""What a hand's line-ups and exchanges do for the chance of winning the battle."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from app.engine.cards import Cards
from app.engine.rules import LineUp
from app.engine.view import View

from . import odds
from .book_cache import solution_at
from .phase_solution import PhaseSolution, Plan
from .position import Chances
from .profile import Strength


class Option(NamedTuple):
    line_up: LineUp
    chances: Chances
    score: float  # the chances as one number, for the side that chooses


class Exchange(NamedTuple):
    """An exchange, averaged over a sample of draws that are each played well."""

    out: Cards
    chances: Chances
    score: float


class Spender:
    """One side in one phase, against an enemy who plays well. It knows only that side's view."""

    def __init__(self, view: View, solution: PhaseSolution | None = None) -> None:
        assert view.side is not None and view.hand is not None
        self._view, self._side, self._hand = view, view.side, view.hand
        self._solution = solution or solution_at(view)

    @property
    def opening_score(self) -> float:
        """Before the deal."""
        return self._solution.chances().score(self._side)

    def option(self, line_up: LineUp) -> Option:
        chances = self._solution.after(self._side, plan_of(line_up))
        return Option(line_up, chances, chances.score(self._side))

    def options(self, cards: Cards) -> list[Option]:
        return [
            self.option(line_up)
            for line_up in self._view.rules.useful_line_ups(cards, self._hand.deploy_rules)
        ]

    def wins_phase(self, line_up: LineUp) -> float:
        return self._solution.wins(self._side, plan_of(line_up))

    def exchange(self, out: Cards, draws: int) -> Exchange:
        hands = odds.sample_hands(self._view, out, draws)
        best = [best_of(self.options(hand)).chances for hand in hands]
        chances = Chances(*map(fmean, zip(*best, strict=True)))
        return Exchange(out, chances, chances.score(self._side))


def plan_of(line_up: LineUp) -> Plan:
    return Plan(line_up.cost, Strength(line_up.force, 0))


def best_of(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: (option.score, option.line_up.force))
