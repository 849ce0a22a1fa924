"""Where books are kept, since computing one takes seconds.

The built-in decks' books ship in `books/`. A book for custom decks is cached in memory and in a
folder on disk. Both caches drop the least recently used book when they are full.
"""

import json
import shutil
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from app.db import LOW_DISK
from app.decks.reader import builtin
from app.engine.cards import SIDES, Cards, Decks
from app.engine.rules import Rules
from app.engine.view import View

from .book import MODEL_VERSION, STAGES, Book, positions, work_out
from .counting import FOR_CHANCES, Sampling, Unseen, sample_profiles, unseen
from .phase_solution import PhaseSolution
from .position import Chances, Position
from .profile import Strength

# How many books for custom decks are kept in memory, and how many on disk.
MOST_KEPT, MOST_FILES = 40, 500
_JSON_DECIMALS = 4
_Result = TypeVar("_Result")

# A per-process cache of the pure function `work_out`, least recently used first. It belongs to the
# module, as a `functools` cache would, because worker processes and policies have no app state.
# `lru_cache` can't serve: the server must look a book up without computing it, and must add books
# that a worker computed.
_custom_books: OrderedDict[tuple[Cards, Cards, Rules], Book] = OrderedDict()


def known(decks: Decks, rules: Rules) -> Book | None:
    """The book for these decks, if it is built in or already in memory."""
    if decks == builtin().decks:
        return stored(rules)
    key = decks["american"], decks["british"], rules
    if book := _custom_books.get(key):
        _custom_books.move_to_end(key)
    return book


def keep(decks: Decks, book: Book) -> None:
    """Add a book to the cache in memory."""
    if not known(decks, book.rules):
        _custom_books[decks["american"], decks["british"], book.rules] = book
    if len(_custom_books) > MOST_KEPT:
        _custom_books.popitem(last=False)
        # Their entries would keep the dropped book in memory.
        _solve_counted.cache_clear()
        _solve_uncounted.cache_clear()


def learn(decks: Decks, rules: Rules) -> Book:
    """The book, computed now if it isn't known. That takes seconds, so the server uses a worker."""
    if (book := known(decks, rules)) is None:
        keep(decks, book := work_out(decks, rules))
    return book


def solution_at(view: View, sampling: Sampling = FOR_CHANCES) -> PhaseSolution:
    """Solve the view's phase from public information alone.

    In a phase that costs powder, the cards are counted, and the book is used only for later phases.
    While the book for custom decks is still being computed, the built-in decks' book stands in.
    """
    book, position = known(view.decks, view.rules), Position.of(view)
    if book and not view.american.deploy_rules.priced:
        return book.solve(position)
    cards = tuple(unseen(view, side) for side in SIDES)
    solve = _solve_counted if view.reveals else _solve_uncounted
    return solve(book or stored(view.rules), position, cards, sampling)


def _solve(
    book: Book, position: Position, cards: tuple[Unseen, ...], sampling: Sampling
) -> PhaseSolution:
    profiles = sample_profiles(position, book.rules, cards, sampling)
    return PhaseSolution(position, book.rules, profiles, book.chances.__getitem__)


# A position with counted cards comes up in one phase of one game, and its solution can take 200 KB.
# A position with whole decks comes up again in game after game.
_solve_counted, _solve_uncounted = lru_cache(16)(_solve), lru_cache(1024)(_solve)


def path_of(rules: Rules) -> Path:
    """The file that holds the built-in decks' book."""
    return Path(__file__).with_name("books") / f"{rules.name}.json"


@cache
def stored(rules: Rules) -> Book:
    """The built-in decks' book, which `python -m scripts.books` works out."""
    return from_json(path_of(rules).read_text(encoding="utf-8"), rules)


def as_json(book: Book) -> str:
    """Serialize a book. Only numbers are written, in the order of `STAGES` and of `positions`."""
    data = {
        "model": MODEL_VERSION,
        "profiles": [book.profiles[stage] for stage in STAGES],
        "chances": [book.chances[position] for position in positions(book.rules)],
    }
    text = json.dumps(data)
    rounded = json.loads(text, parse_float=lambda number: round(float(number), _JSON_DECIMALS))
    return json.dumps(rounded, separators=(",", ":")) + "\n"


def from_json(text: str, rules: Rules) -> Book:
    """The inverse of `as_json`."""
    data = json.loads(text)
    profiles = {
        stage: {
            side: tuple(tuple(Strength(*pair) for pair in group) for group in by_side[side])
            for side in SIDES
        }
        for stage, by_side in zip(STAGES, data["profiles"], strict=True)
    }
    chances = [Chances(*pair) for pair in data["chances"]]
    return Book(rules, profiles, dict(zip(positions(rules), chances, strict=True)))


def read(folder: Path, decks: Decks, rules: Rules) -> Book | None:
    """The book from the folder on disk, or None if its file is missing or damaged."""
    path = _path(folder, decks, rules)
    try:
        checksum, _, text = path.read_text(encoding="utf-8").partition("\n")
    except (OSError, ValueError):
        return None
    if checksum != _checksum(path, text):  # A damaged digit would still parse as JSON.
        return None
    with suppress(OSError):
        path.touch()  # `make` deletes the files that were touched longest ago.
    return from_json(text, rules)


def make(folder: Path, decks: Decks, rules: Rules) -> Book:
    """Compute a book and write it to the folder. Past MOST_FILES, the oldest files are deleted."""
    text, path = as_json(work_out(decks, rules)), _path(folder, decks, rules)
    # On a disk that is nearly full, the book is kept in memory alone.
    with suppress(OSError):
        if shutil.disk_usage(folder.parent).free > LOW_DISK:
            folder.mkdir(exist_ok=True)
            path.write_text(f"{_checksum(path, text)}\n{text}", encoding="utf-8")
        files = sorted(folder.glob("[a-z]*.json"), key=lambda file: file.stat().st_mtime)
        for old in files[:-MOST_FILES]:
            old.unlink()
    return from_json(text, rules)


def with_book(
    decks: Decks, book: Book | None, work: Callable[..., _Result], *arguments: object
) -> _Result:
    """In a worker process, cache the server's copy of the book, and then call `work`."""
    if book:
        keep(decks, book)
    return work(*arguments)


def _checksum(path: Path, text: str) -> str:
    """The file's name is hashed too, so that a renamed file is never used for other decks."""
    return sha256(f"{path.name} {text}".encode()).hexdigest()


def _path(folder: Path, decks: Decks, rules: Rules) -> Path:
    cards = repr([decks[side] for side in SIDES])
    return folder / f"{rules.name}-{MODEL_VERSION}-{sha256(cards.encode()).hexdigest()}.json"
