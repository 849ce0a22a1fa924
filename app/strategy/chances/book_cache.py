"""The books at hand: the built-in decks' from their files, and others once they are worked out."""

import json
from functools import cache, lru_cache
from pathlib import Path
from statistics import fmean

from app.decks.reader import builtin
from app.engine.cards import SIDES, Cards, Decks, Side
from app.engine.phases import FIRST_PHASE
from app.engine.rules import Rules
from app.engine.view import View

from .book import FIRST_ATTACK, Book, positions, work_out
from .clash import Clash
from .exchange import quick_exchange
from .position import Chances, Position
from .profile import MOST_SPENT, Sample, Strength, profiles_of

_MOST_KEPT = 40
# Few enough to be dealt during a move.
_IN_HASTE = Sample(90, quick_exchange)
Key = tuple[Cards, Cards, Rules]
_worked_out: dict[Key, Book] = {}


def key_of(decks: Decks, rules: Rules) -> Key:
    return decks["american"], decks["british"], rules


def known(decks: Decks, rules: Rules) -> Book | None:
    return stored(rules) if decks == builtin().decks else _worked_out.get(key_of(decks, rules))


def keep(decks: Decks, book: Book) -> None:
    _worked_out[key_of(decks, book.rules)] = book
    if len(_worked_out) > _MOST_KEPT:
        del _worked_out[next(iter(_worked_out))]


def learn(decks: Decks, rules: Rules) -> Book:
    """Not for a server's own process, which it would hold up."""
    book = known(decks, rules)
    if book is None:
        keep(decks, book := work_out(decks, rules))
    return book


def chances_at(view: View) -> Chances | None:
    """None when the game is over, or while its decks' book is not at hand."""
    book = None if view.over else known(view.decks, view.rules)
    return book.chances[Position.of(view)] if book else None


def clash_at(view: View, later: Position | None = None) -> Clash:
    """The phase that a view is of, or a `later` one. It depends on public facts alone."""
    book = known(view.decks, view.rules)
    book = book or _in_haste(key_of(view.decks, view.rules), view.phase == FIRST_PHASE)
    return _clash(book, later or Position.of(view))


def reach(view: View, side: Side) -> tuple[int, int]:
    """About the total that a side's hand makes for nothing, and with all its powder."""
    # This does not wait for the book of other decks, so that it stays the same during a step.
    is_builtin = view.decks == builtin().decks
    book = stored(view.rules) if is_builtin else _in_haste(key_of(view.decks, view.rules), False)
    terms, thirds = view.camp(side).terms, book.attacks[side]
    free, paid = (
        round(fmean(third[spend].mean for third in thirds)) + terms.bonus
        for spend in (0, min(terms.stock or 0, MOST_SPENT))
    )
    return free, paid


@lru_cache(maxsize=1024)
def _clash(book: Book, position: Position) -> Clash:
    return book.solve(position)


@lru_cache(maxsize=128)
def _in_haste(key: Key, bombardment: bool) -> Book:
    """The decks' own profile, with the built-in decks' chances for later phases."""
    american, british, rules = key
    phase = FIRST_PHASE if bombardment else FIRST_ATTACK
    profiles = profiles_of({"american": american, "british": british}, rules, phase, _IN_HASTE)
    return Book(rules, profiles, profiles, stored(rules).chances)


def path_of(rules: Rules) -> Path:
    return Path(__file__).with_name("books") / f"{rules.name}.json"


@cache
def stored(rules: Rules) -> Book:
    """The built-in decks' book, which `python -m scripts.books` works out."""
    data = json.loads(path_of(rules).read_text(encoding="utf-8"))
    bombardment, attacks = (
        {side: [[Strength(*one) for one in third] for third in data[part][side]] for side in SIDES}
        for part in ("bombardment", "attacks")
    )
    chances = [Chances(*pair) for pair in data["chances"]]
    return Book(rules, bombardment, attacks, dict(zip(positions(rules), chances, strict=True)))


def as_json(book: Book) -> str:
    chances = [book.chances[position] for position in positions(book.rules)]
    data = {"bombardment": book.bombardment, "attacks": book.attacks, "chances": chances}
    rounded = json.loads(json.dumps(data), parse_float=lambda figure: round(float(figure), 4))
    return json.dumps(rounded, separators=(",", ":")) + "\n"
