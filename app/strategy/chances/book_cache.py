"""Keeping books of chances in memory and on disk."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from app.decks.reader import builtin
from app.engine.cards import SIDES, Cards, Decks
from app.engine.rules import Rules
from app.engine.view import View

from .book import MODEL_VERSION, STAGES, Book, positions, work_out
from .counting import Unseen, sample_profiles, unseen
from .phase_solution import PhaseSolution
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
        _solution.cache_clear()  # Its entries would keep the dropped book in memory.


def learn(decks: Decks, rules: Rules) -> Book:
    """The book, worked out now if need be. That takes seconds, so a server must use a worker."""
    book = known(decks, rules)
    if book is None:
        keep(decks, book := work_out(decks, rules))
    return book


def solution_at(view: View, rough: bool = False) -> PhaseSolution:
    """The view's phase, solved from public facts alone.

    Where powder is spent the cards are counted, and the book gives only the later phases. Until
    other decks have their book, the built-in decks' stands in for those.
    """
    book, position = known(view.decks, view.rules), Position.of(view)
    if book and not view.american.deploy_rules.priced:
        return book.solve(position)
    cards = tuple(unseen(view, side) for side in SIDES)
    return _solution(book or stored(view.rules), position, cards, rough)


@lru_cache(maxsize=1024)
def _solution(
    book: Book, position: Position, cards: tuple[Unseen, ...], rough: bool
) -> PhaseSolution:
    profiles = sample_profiles(position, book.rules, cards, rough)
    return PhaseSolution(position, book.rules, profiles, book.chances.__getitem__)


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


MOST_FILES = 500
_FOR_PLAY = 50 * 2**20
_Result = TypeVar("_Result")


def read(folder: Path, decks: Decks, rules: Rules) -> Book | None:
    path = _path(folder, decks, rules)
    try:
        checksum, _, text = path.read_text(encoding="utf-8").partition("\n")
    except (OSError, ValueError):
        return None
    if checksum != _checksum(path, text):  # One wrong digit would give wrong chances in silence.
        return None
    with suppress(OSError):
        path.touch()
    return from_json(text, rules)


def make(folder: Path, decks: Decks, rules: Rules) -> Book:
    """Work a book out and store it, in place of the least recently used if the folder is full."""
    text, path = as_json(work_out(decks, rules)), _path(folder, decks, rules)
    # On a disk that is nearly full, the book is kept in memory alone.
    with suppress(OSError):
        if shutil.disk_usage(folder.parent).free > _FOR_PLAY:
            folder.mkdir(exist_ok=True)
            path.write_text(f"{_checksum(path, text)}\n{text}", encoding="utf-8")
        files = sorted(folder.glob("[a-z]*.json"), key=lambda one: one.stat().st_mtime)
        for old in files[:-MOST_FILES]:
            old.unlink()
    return from_json(text, rules)


def with_book(
    decks: Decks, book: Book | None, work: Callable[..., _Result], *arguments: object
) -> _Result:
    """Run a job in a worker process, which is given the book so that it need not work it out."""
    if book:
        keep(decks, book)
    return work(*arguments)


def _checksum(path: Path, text: str) -> str:
    """The name counts too, so that one book is never taken for another."""
    return sha256(f"{path.name} {text}".encode()).hexdigest()


def _path(folder: Path, decks: Decks, rules: Rules) -> Path:
    cards = repr([decks[side] for side in SIDES])
    return folder / f"{rules.name}-{MODEL_VERSION}-{sha256(cards.encode()).hexdigest()}.json"
