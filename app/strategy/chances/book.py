"""The chances at every position of a battle, worked backwards from its endings."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from app.engine.cards import SIDES, Decks, Side
from app.engine.phases import FIRST_PHASE, PHASES
from app.engine.rules import Rules

from .clash import Clash
from .exchange import good_exchange
from .position import FIRST_STAGE, Chances, Position, Stage
from .profile import Profile, Sample, profiles_of

_HANDS, HANDS_FOR_A_STORED_BOOK = 3000, 15_000
_SETTLED, _MOST_REPEATS = 0.0001, 100
FIRST_ATTACK = FIRST_PHASE + 1
Profiles = Mapping[Side, Profile]


@dataclass(frozen=True, eq=False)
class Book:
    rules: Rules
    bombardment: Profiles
    attacks: Profiles
    chances: dict[Position, Chances]  # as a phase begins, with both sides playing well

    def solve(self, position: Position) -> Clash:
        profiles = self.bombardment if PHASES[position.stage.phase].bombardment else self.attacks
        return Clash(position, self.rules, profiles, self.chances.__getitem__)


def work_out(decks: Decks, rules: Rules, hands: int = _HANDS) -> Book:
    """Seconds of work."""
    sample = Sample(hands, good_exchange)
    bombardment = profiles_of(decks, rules, FIRST_PHASE, sample)
    book = Book(rules, bombardment, profiles_of(decks, rules, FIRST_ATTACK, sample), chances={})
    for position in positions(rules):
        if position in book.chances:
            continue
        circle = [
            position,
            *(position._replace(stage=one) for one in _leading_back(position.stage)),
        ]
        book.chances.update(dict.fromkeys(circle, Chances(0.5, 0.5)))
        # Phases 8 and 9 lead to each other, so they are repeated until their chances stay still.
        for _ in range(_MOST_REPEATS if circle[1:] else 1):
            if max(_improve(book, one) for one in circle) < _SETTLED:
                break
    return book


def _improve(book: Book, position: Position) -> float:
    """Solve a position from those ahead of it, and say how far that has moved it."""
    before = book.chances[position]
    now = book.chances[position] = book.solve(position).chances()
    return max(abs(now.american - before.american), abs(now.british - before.british))


def positions(rules: Rules) -> list[Position]:
    """Each after those that it leads to: stocks only fall, so smaller ones come first."""
    american, british = (rules.opening_stock(side) or 0 for side in SIDES)
    stages = _stages(FIRST_STAGE, [])
    return [
        Position(stage, stocks)
        for stocks in product(range(american + 1), range(british + 1))
        for stage in stages
        if stage.phase > FIRST_ATTACK or stocks == (american, british)
    ]


def _next_stages(stage: Stage) -> list[Stage]:
    return [result for _, result in stage.results() if isinstance(result, Stage)]


def _leading_back(stage: Stage) -> list[Stage]:
    return [following for following in _next_stages(stage) if stage in _next_stages(following)]


def _stages(stage: Stage, path: list[Stage]) -> list[Stage]:
    """All that a battle can reach from here, last first, with phases 8 and 9 side by side."""
    if stage in path:
        return []
    ahead = _next_stages(stage)
    ahead.sort(key=lambda following: following in _leading_back(stage))
    later = [one for following in ahead for one in _stages(following, [*path, stage])]
    return list(dict.fromkeys([*later, stage]))
