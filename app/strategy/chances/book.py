"""A book: the chances of each result at every position, for one pair of decks and one rule set.

Like an opening book in chess, it is computed in advance and then only looked up. Positions are
solved backwards from the endings, so that each can use the chances of those that follow it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from app.engine.cards import SIDES, Decks
from app.engine.phases import certain_winner
from app.engine.rules import Rules

from .phase_solution import PhaseSolution
from .position import FIRST_STAGE, Chances, Position, Stage
from .profile import FIRST_ATTACK, Profiles, profiles_by_stage

# Raise this whenever a change to the model changes a book, so that older books are not used.
# Then run `python -m scripts.books`.
MODEL_VERSION = 2
# How many battles are simulated (runs) to measure the profiles. Nobody waits while the built-in
# decks' books are made, so those get more.
_RUNS, RUNS_FOR_A_STORED_BOOK = 4000, 20_000
# Phases 8 and 9 are solved again until no chance moves by this much, or this many times.
_TOLERANCE, _MAX_ITERATIONS = 0.001, 100


@dataclass(frozen=True, eq=False)
class Book:
    rules: Rules
    profiles: Mapping[Stage, Profiles]
    chances: dict[Position, Chances]  # as a phase begins, with both sides playing well

    def solve(self, position: Position) -> PhaseSolution:
        profiles = self.profiles[position.stage]
        return PhaseSolution(position, self.rules, profiles, self.chances.__getitem__)


def work_out(decks: Decks, rules: Rules, runs: int = _RUNS) -> Book:
    """Compute a book. This takes seconds. The same arguments always give the same book."""
    book = Book(rules, profiles_by_stage(decks, rules, runs), chances={})
    # Positions with the same British stock share much of their work, so they are solved together.
    for position in sorted(positions(rules), key=lambda position: position.stocks[1]):
        if position in book.chances:
            continue
        if winner := certain_winner(position.stage.phase, position.stage.honours):
            book.chances[position] = Chances.certain(winner)
            continue
        partners = [position._replace(stage=stage) for stage in _leading_back(position.stage)]
        cycle = [position, *partners]
        book.chances.update({member: _first_guess(book, member) for member in cycle})
        # Phases 8 and 9 lead to each other, so they are solved in turn until they converge.
        for _ in range(_MAX_ITERATIONS if partners else 1):
            if max(_improve(book, member) for member in cycle) < _TOLERANCE:
                break
    return book


def _first_guess(book: Book, position: Position) -> Chances:
    """The chances with one British powder less, which are close, so few iterations are needed."""
    american, british = position.stocks
    return book.chances.get(Position(position.stage, (american, british - 1)), Chances(0.5, 0.5))


def _improve(book: Book, position: Position) -> float:
    """Solve a position from the later ones, and return how much its chances changed."""
    before = book.chances[position]
    now = book.chances[position] = book.solve(position).chances()
    return max(abs(now.american - before.american), abs(now.british - before.british))


def positions(rules: Rules) -> list[Position]:
    """Every position, in an order that puts each one after those that it can lead to.

    Stocks only fall, so small stocks come first. No powder is spent before the first attack.
    """
    american, british = (rules.opening_stock(side) or 0 for side in SIDES)
    return [
        Position(stage, stocks)
        for stocks in product(range(american + 1), range(british + 1))
        for stage in STAGES
        if stage.phase > FIRST_ATTACK or stocks == (american, british)
    ]


def _leading_back(stage: Stage) -> list[Stage]:
    """The next stages that can lead straight back to this one."""
    return [following for following in stage.next_stages() if stage in following.next_stages()]


def _stages(stage: Stage, path: list[Stage]) -> list[Stage]:
    """Every stage that can be reached from here, last first, with phases 8 and 9 side by side."""
    if stage in path:
        return []
    ahead = sorted(stage.next_stages(), key=lambda following: following in _leading_back(stage))
    later = [found for following in ahead for found in _stages(following, [*path, stage])]
    return list(dict.fromkeys([*later, stage]))


STAGES = _stages(FIRST_STAGE, [])
