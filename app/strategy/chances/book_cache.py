"""The books in memory: the built-in decks' from their files, and others once they are computed."""

import json
from functools import cache, lru_cache
from pathlib import Path

from app.decks.reader import builtin
from app.engine.cards import SIDES, Cards, Decks
from app.engine.rules import Rules
from app.engine.view import View

from .book import MODEL_VERSION, STAGES, Book, positions, work_out
from .clash import Clash
from .counting import Unseen, sample_profiles, unseen
from .position import Chances, Position
from .profile import Strength

# How many books of other decks stay in memory.
MOST_KEPT = 40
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


def clash_at(view: View, rough: bool = False) -> Clash:
    """The view's phase, solved from public facts alone.

    Where powder is spent the cards are counted, and the book gives only the later phases. Until
    other decks have their book, the built-in decks' stands in for those.
    """
    book, position = known(view.decks, view.rules), Position.of(view)
    if book and not view.american.terms.priced:
        return book.solve(position)
    cards = tuple(unseen(view, side) for side in SIDES)
    return _clash(book or stored(view.rules), position, cards, rough)


@lru_cache(maxsize=1024)
def _clash(book: Book, position: Position, cards: tuple[Unseen, ...], rough: bool) -> Clash:
    profiles = sample_profiles(position, book.rules, cards, rough)
    return Clash(position, book.rules, profiles, book.chances.__getitem__)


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
    """The inverse of `as_json`."""
    data = json.loads(text)
    profiles = {
        stage: {
            side: tuple(tuple(Strength(*one) for one in third) for third in both[side])
            for side in SIDES
        }
        for stage, both in zip(STAGES, data["profiles"], strict=True)
    }
    chances = [Chances(*pair) for pair in data["chances"]]
    return Book(rules, profiles, dict(zip(positions(rules), chances, strict=True)))
