"""The chances at every position of a battle, worked backwards from its endings."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from app.engine.cards import SIDES, Decks
from app.engine.rules import Rules

from .phase_solution import PhaseSolution
from .position import FIRST_STAGE, Chances, Position, Stage
from .profile import FIRST_ATTACK, Profiles, next_stages, profiles_by_stage

# Raise this whenever a change to the model changes a book, so that older books are not used.
# Then run `python -m scripts.books`.
MODEL_VERSION = 1
# How many sample battles are dealt. Nobody waits for a stored book, so it gets more.
_RUNS, RUNS_FOR_A_STORED_BOOK = 4000, 20_000
# Phases 8 and 9 are solved again until no chance moves by this much, or this many times.
_SETTLED, _MOST_REPEATS = 0.001, 100


@dataclass(frozen=True, eq=False)
class Book:
    rules: Rules
    profiles: Mapping[Stage, Profiles]
    chances: dict[Position, Chances]  # as a phase begins, with both sides playing well

    def solve(self, position: Position) -> PhaseSolution:
        return PhaseSolution(
            position, self.rules, self.profiles[position.stage], self.chances.__getitem__
        )


def work_out(decks: Decks, rules: Rules, runs: int = _RUNS) -> Book:
    """This takes seconds. The same arguments always give the same book."""
    book = Book(rules, profiles_by_stage(decks, rules, runs), chances={})
    for position in positions(rules):
        if position in book.chances:
            continue
        circle = [
            position,
            *(position._replace(stage=one) for one in _leading_back(position.stage)),
        ]
        book.chances.update({one: _first_guess(book, one) for one in circle})
        # Phases 8 and 9 lead to each other, so they are solved in turn until they settle.
        for _ in range(_MOST_REPEATS if circle[1:] else 1):
            if max(_improve(book, one) for one in circle) < _SETTLED:
                break
    return book


def _first_guess(book: Book, position: Position) -> Chances:
    """Start from the position with one less British powder. It is close, so fewer rounds follow."""
    american, british = position.stocks
    return book.chances.get(Position(position.stage, (american, british - 1)), Chances(0.5, 0.5))


def _improve(book: Book, position: Position) -> float:
    """Solve a position from the later ones, and return how much its chances changed."""
    before = book.chances[position]
    now = book.chances[position] = book.solve(position).chances()
    return max(abs(now.american - before.american), abs(now.british - before.british))


def positions(rules: Rules) -> list[Position]:
    """Every position, after those that it leads to. Stocks only fall, so small ones come first."""
    american, british = (rules.opening_stock(side) or 0 for side in SIDES)
    return [
        Position(stage, stocks)
        for stocks in product(range(american + 1), range(british + 1))
        for stage in STAGES
        if stage.phase > FIRST_ATTACK or stocks == (american, british)
    ]


def _leading_back(stage: Stage) -> list[Stage]:
    """The next stages that can lead straight back to this one."""
    return [following for following in next_stages(stage) if stage in next_stages(following)]


def _stages(stage: Stage, path: list[Stage]) -> list[Stage]:
    """Every stage that can be reached from here, last first, with phases 8 and 9 side by side."""
    if stage in path:
        return []
    ahead = next_stages(stage)
    ahead.sort(key=lambda following: following in _leading_back(stage))
    later = [one for following in ahead for one in _stages(following, [*path, stage])]
    return list(dict.fromkeys([*later, stage]))


STAGES = _stages(FIRST_STAGE, [])
