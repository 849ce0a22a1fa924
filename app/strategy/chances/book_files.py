"""Books of own decks on disk. They are a cache: any of the files may be lost at any time."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from app.engine.cards import SIDES, Decks
from app.engine.rules import Rules

from . import book_cache
from .book import MODEL_VERSION, Book, work_out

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
    return book_cache.from_json(text, rules)


def make(folder: Path, decks: Decks, rules: Rules) -> Book:
    """Work a book out and store it, in place of the least recently used if the folder is full."""
    text, path = book_cache.as_json(work_out(decks, rules)), _path(folder, decks, rules)
    # On a disk that is nearly full, the book is kept in memory alone.
    with suppress(OSError):
        if shutil.disk_usage(folder.parent).free > _FOR_PLAY:
            folder.mkdir(exist_ok=True)
            path.write_text(f"{_checksum(path, text)}\n{text}", encoding="utf-8")
        files = sorted(folder.glob("[a-z]*.json"), key=lambda one: one.stat().st_mtime)
        for old in files[:-MOST_FILES]:
            old.unlink()
    return book_cache.from_json(text, rules)


def with_book(
    decks: Decks, book: Book | None, work: Callable[..., _Result], *arguments: object
) -> _Result:
    """Run a job in a worker process, which is given the book so that it need not work it out."""
    if book:
        book_cache.keep(decks, book)
    return work(*arguments)


def _checksum(path: Path, text: str) -> str:
    """The name counts too, so that one book is never taken for another."""
    return sha256(f"{path.name} {text}".encode()).hexdigest()


def _path(folder: Path, decks: Decks, rules: Rules) -> Path:
    cards = repr([decks[side] for side in SIDES])
    return folder / f"{rules.name}-{MODEL_VERSION}-{sha256(cards.encode()).hexdigest()}.json"
