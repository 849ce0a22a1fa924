"""The books in memory: the built-in decks' from their files, and others once they are computed."""

import json
from functools import cache, lru_cache
from pathlib import Path
from statistics import fmean

from app.decks.reader import builtin
from app.engine.cards import SIDES, Cards, Decks, Side
from app.engine.phases import FIRST_PHASE
from app.engine.rules import Rules
from app.engine.view import View

from .book import MODEL_VERSION, STAGES, Book, positions, work_out
from .clash import Clash
from .exchange import quick_exchange
from .position import FIRST_STAGE, Chances, Position
from .profile import MOST_SPENT, Sample, Strength, fresh_profile
from .runs import FIRST_ATTACK, next_stages

# How many books of other decks stay in memory.
MOST_KEPT = 40
# So few hands that they can be dealt during a move, without holding up the server.
_QUICK_SAMPLE = Sample(90, quick_exchange)
_FIRST_ATTACK_STAGE = next_stages(FIRST_STAGE)[0]
# The decimal places of a figure in a book's JSON.
_PLACES = 4
Key = tuple[Cards, Cards, Rules]
_worked_out: dict[Key, Book] = {}


def key_of(decks: Decks, rules: Rules) -> Key:
    return decks["american"], decks["british"], rules


def known(decks: Decks, rules: Rules) -> Book | None:
    if decks == builtin().decks:
        return stored(rules)
    if book := _worked_out.pop(key := key_of(decks, rules), None):
        _worked_out[key] = book  # The most recently used is last, and is dropped last.
    return book


def keep(decks: Decks, book: Book) -> None:
    if not known(decks, book.rules):
        _worked_out[key_of(decks, book.rules)] = book
    if len(_worked_out) > MOST_KEPT:
        del _worked_out[next(iter(_worked_out))]
        _clash.cache_clear()  # Its entries would keep the dropped book in memory.


def learn(decks: Decks, rules: Rules) -> Book:
    """The book, worked out now if need be. That takes seconds, so a server must use a worker."""
    book = known(decks, rules)
    if book is None:
        keep(decks, book := work_out(decks, rules))
    return book


def clash_at(view: View, later: Position | None = None) -> Clash:
    """The view's phase, or a `later` one, solved. It depends on public facts alone."""
    book = known(view.decks, view.rules)
    book = book or _quick_book(key_of(view.decks, view.rules), view.phase == FIRST_PHASE)
    return _clash(book, later or Position.of(view))


def reach(view: View, side: Side) -> tuple[int, int]:
    """Estimate a side's total if it spends no powder, and if it spends all that it can."""
    # Other decks never use their book here: the figures would change when it arrived.
    is_builtin = view.decks == builtin().decks
    book = stored(view.rules) if is_builtin else _quick_book(key_of(view.decks, view.rules), False)
    terms, thirds = view.camp(side).terms, book.profiles[_FIRST_ATTACK_STAGE][side]
    free, paid = (
        round(fmean(third[spend].mean for third in thirds)) + terms.bonus
        for spend in (0, min(terms.stock or 0, MOST_SPENT))
    )
    return free, paid


@lru_cache(maxsize=1024)
def _clash(book: Book, position: Position) -> Clash:
    return book.solve(position)


@lru_cache(maxsize=128)
def _quick_book(key: Key, bombardment: bool) -> Book:
    """A stand-in book: a small sample of these decks, and the built-in decks' later chances."""
    american, british, rules = key
    phase = FIRST_PHASE if bombardment else FIRST_ATTACK
    decks: Decks = {"american": american, "british": british}
    profiles = {side: fresh_profile(decks, rules, phase, side, _QUICK_SAMPLE) for side in SIDES}
    return Book(rules, dict.fromkeys(STAGES, profiles), stored(rules).chances)


def path_of(rules: Rules) -> Path:
    return Path(__file__).with_name("books") / f"{rules.name}.json"


@cache
def stored(rules: Rules) -> Book:
    """The built-in decks' book, which `python -m scripts.books` works out."""
    return from_json(path_of(rules).read_text(encoding="utf-8"), rules)


def as_json(book: Book) -> str:
    """The book's figures, in the order of `STAGES` and of `positions`."""
    data = {
        "model": MODEL_VERSION,
        "profiles": [book.profiles[stage] for stage in STAGES],
        "chances": [book.chances[position] for position in positions(book.rules)],
    }
    rounded = json.loads(json.dumps(data), parse_float=lambda figure: round(float(figure), _PLACES))
    return json.dumps(rounded, separators=(",", ":")) + "\n"


def from_json(text: str, rules: Rules) -> Book:
    """The inverse of `as_json`. Raises ValueError unless it is this model's book for the rules."""
    try:
        data = json.loads(text)
        if data["model"] != MODEL_VERSION:
            raise ValueError("a book of another model")
        profiles = {
            stage: {
                side: tuple(tuple(Strength(*one) for one in third) for third in both[side])
                for side in SIDES
            }
            for stage, both in zip(STAGES, data["profiles"], strict=True)
        }
        chances = [Chances(*pair) for pair in data["chances"]]
    except (KeyError, TypeError) as error:
        raise ValueError("not a book") from error
    return Book(rules, profiles, dict(zip(positions(rules), chances, strict=True)))
