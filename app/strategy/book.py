"""The chances at every position of a battle, worked backwards from its endings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

from app.decks.reader import builtin
from app.engine.cards import SIDES, Cards, Decks, Side
from app.engine.phases import FIRST_PHASE, PHASES, Honours
from app.engine.rules import Rules
from app.engine.view import View

from .clash import Clash
from .position import FIRST_STAGE, Chances, Position, Stage
from .profile import Profile, Strength, profile

_HANDS = 3000
# Few enough to be dealt during a move.
_HANDS_IN_HASTE = 90
_SETTLED, _MOST_REPEATS = 0.0001, 200
_AN_ATTACK = FIRST_PHASE + 1
_Profiles = Mapping[Side, Profile]


@dataclass(frozen=True, eq=False)
class Book:
    rules: Rules
    bombardment: _Profiles
    attacks: _Profiles
    chances: dict[Position, Chances]

    def solve(self, position: Position) -> Clash:
        profiles = self.bombardment if PHASES[position.stage.phase].bombardment else self.attacks
        return Clash(position, self.rules, profiles, self.chances.__getitem__)


def work_out(decks: Decks, rules: Rules) -> Book:
    """Seconds of work."""
    bombardment = _profiles(decks, rules, FIRST_PHASE, _HANDS)
    book = Book(rules, bombardment, _profiles(decks, rules, _AN_ATTACK, _HANDS), chances={})
    stages = _stages(FIRST_STAGE, [])
    # Stocks only fall, so smaller ones come first.
    for stocks in _all_stocks(rules):
        positions = [Position(stage, stocks) for stage in stages]
        book.chances.update(dict.fromkeys(positions, Chances(0.5, 0.5)))
        circle = [position for position in positions if _comes_again(position.stage)]
        for position in positions:
            if position in circle:
                _settle(book, circle)
            else:
                book.chances[position] = book.solve(position).chances()
    return book


def _settle(book: Book, circle: list[Position]) -> None:
    """Phases 8 and 9 lead to each other, so they are repeated until their chances stay still."""
    for _ in range(_MOST_REPEATS):
        moved = 0.0
        for position in circle:
            before, now = book.chances[position], book.solve(position).chances()
            book.chances[position] = now
            moved = max(
                moved, abs(now.american - before.american), abs(now.british - before.british)
            )
        if moved < _SETTLED:
            return


def _next_stages(stage: Stage) -> list[Stage]:
    return [result for _, result in stage.results() if isinstance(result, Stage)]


def _comes_again(stage: Stage) -> bool:
    return any(stage in _next_stages(following) for following in _next_stages(stage))


def _stages(stage: Stage, path: list[Stage]) -> list[Stage]:
    """All that a battle can reach from here, each after those that it leads to."""
    if stage in path:
        return []
    later = [one for following in _next_stages(stage) for one in _stages(following, [*path, stage])]
    return list(dict.fromkeys([*later, stage]))


def _all_stocks(rules: Rules) -> list[tuple[int, int]]:
    american, british = (range((rules.opening_stock(side) or 0) + 1) for side in SIDES)
    return list(product(american, british))


def _profiles(decks: Decks, rules: Rules, phase: int, hands: int) -> _Profiles:
    return {
        side: profile(decks[side], rules, rules.terms(phase, side, 0, 0), hands) for side in SIDES
    }


def clash_at(view: View) -> Clash:
    """The phase that a view is of. It depends on public facts alone."""
    decks = tuple(view.decks[side] for side in SIDES)
    return _clash(_book(decks, view.rules, view.phase == FIRST_PHASE), Position.of(view))


@lru_cache(maxsize=1024)
def _clash(book: Book, position: Position) -> Clash:
    return book.solve(position)


@lru_cache(maxsize=128)
def _book(cards: tuple[Cards, ...], rules: Rules, bombardment: bool) -> Book:
    """Other decks have their own profile, and take the built-in decks' chances for later phases."""
    decks, book = dict(zip(SIDES, cards, strict=True)), stored(rules)
    if decks == builtin().decks:
        return book
    profiles = _profiles(decks, rules, FIRST_PHASE if bombardment else _AN_ATTACK, _HANDS_IN_HASTE)
    return Book(rules, profiles, profiles, book.chances)


def path_of(rules: Rules) -> Path:
    return Path(__file__).with_name("books") / f"{rules.name}.json"


@cache
def stored(rules: Rules) -> Book:
    """The built-in decks' book, which `python -m scripts.books` works out."""
    data = json.loads(path_of(rules).read_text(encoding="utf-8"))
    profiles = [
        {side: [[Strength(*one) for one in third] for third in data[part][side]] for side in SIDES}
        for part in ("bombardment", "attacks")
    ]
    chances = {
        Position(Stage(phase, Honours(*honours), momentum), stocks): Chances(*pair)
        for phase, honours, momentum, pairs in data["stages"]
        for stocks, pair in zip(_all_stocks(rules), pairs, strict=True)
    }
    return Book(rules, profiles[0], profiles[1], chances)


def as_json(book: Book) -> str:
    stages = [
        [*stage, [book.chances[Position(stage, stocks)] for stocks in _all_stocks(book.rules)]]
        for stage in _stages(FIRST_STAGE, [])
    ]
    data = {"bombardment": book.bombardment, "attacks": book.attacks, "stages": stages}
    rounded = json.loads(json.dumps(data), parse_float=lambda figure: round(float(figure), 4))
    return json.dumps(rounded, separators=(",", ":")) + "\n"
