"""What the cells of one row say of a card."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import MAX_DECK, CardType, Side

from .export import unguarded
from .pack import Face
from .words import SIDE_WORDS, TYPE_WORDS, plain, whole

Row = Mapping[str, str]  # cells by column


class Entry(NamedTuple):
    row: int
    side: Side
    type: CardType
    force: int
    copies: int
    face: Face


def entry_of(number: int, row: Row) -> Entry:
    """Build the entry for a row that is known to have no faults."""
    side, card_type = SIDE_WORDS[plain(row["side"])], TYPE_WORDS[plain(row["type"])]
    return Entry(number, side, card_type, whole(row["force"]), copies_of(row), face_of(row))


def side_of(row: Row) -> Side | None:
    return SIDE_WORDS.get(plain(row.get("side", "")))


def copies_of(row: Row) -> int:
    """The row's number of copies, or 0 if the cell is not valid."""
    count = whole(row.get("count") or "1")
    return count if count <= MAX_DECK else 0


def face_of(row: Row) -> Face:
    name, text, name_es, text_es = (
        unguarded(row.get(column, "")) for column in ("name_en", "text_en", "name_es", "text_es")
    )
    # What is given in one language alone serves for both.
    return Face(name or name_es, text or text_es, name and name_es, text and text_es)
