"""Read a deck file: docs/decks.md gives the format."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from app.engine import cards as limits
from app.engine.cards import SIDES, Card, Side

from .encoding import decode
from .entry import Entry, Row, copies_of, entry_of, face_of, side_of
from .faults import BadDecks, Fault, fault
from .pack import MAX_NAME, MAX_TEXT, Pack
from .rows import Rows, card_rows
from .template import emptied, shipped, without_stale_wording
from .words import TYPE_WORDS, plain, whole

MAX_BYTES = 256 * 1024
_MOST_FAULTS = 500


class Reading(NamedTuple):
    """A file's cards, and what its author should know of how it was read."""

    pack: Pack
    remarks: Sequence[Fault] = ()


@cache
def builtin() -> Pack:
    return _pack(shipped("builtin.csv"))


def is_builtin(pack: Pack) -> bool:
    """The texts are not compared, since a room keeps those of the release that made it."""
    return pack.outline == builtin().outline


def read(data: bytes) -> Reading:
    """Raises BadDecks, with all the faults, and then the remarks that may explain them."""
    if len(data) > MAX_BYTES:
        raise BadDecks(fault(0, "too-large", kilobytes=MAX_BYTES // 1024))
    text, remarks = decode(data)
    try:
        rows, left_out = card_rows(text)
        remarks += left_out
        entries = _entries(rows)
    except BadDecks as error:
        raise BadDecks(*error.faults, *remarks) from None
    remarks += emptied(entries)
    entries, reworded = without_stale_wording(entries)
    return Reading(_pack(entries), [*remarks, *reworded])


def _pack(entries: Sequence[Entry]) -> Pack:
    decks: dict[Side, list[Card]] = {side: [] for side in SIDES}
    faces = {}
    for side, deck in decks.items():
        for entry in entries:
            for _ in range(entry.copies if entry.side == side else 0):
                deck.append(Card(limits.card_id(side, len(deck) + 1), entry.type, entry.force))
                faces[deck[-1].id] = entry.face
    return Pack({side: tuple(deck) for side, deck in decks.items()}, faces)


def _entries(rows: Rows) -> list[Entry]:
    faults = list(islice(_all_faults(rows), _MOST_FAULTS + 1))
    if faults[_MOST_FAULTS:]:
        faults[-1] = fault(0, "and-more")
    if faults:
        raise BadDecks(*faults)
    return [entry_of(*found) for found in rows if not isinstance(found, Fault)]


def _all_faults(rows: Rows) -> Iterator[Fault]:
    sizes, unsure = dict.fromkeys(SIDES, 0), 0
    for found in rows:
        if isinstance(found, Fault):
            unsure += 1
            yield found
            continue
        number, row = found
        yield from _faults(number, row)
        side, count = side_of(row), copies_of(row)
        if side is None or not count:
            unsure += count or limits.MAX_DECK
        else:
            sizes[side] += count
    for side, size in sizes.items():
        # Don't report a deck as too small if its faulty rows might hold the missing cards.
        if size + unsure < limits.MIN_DECK or size > limits.MAX_DECK:
            yield fault(
                0, "deck-size", side=side, size=size, least=limits.MIN_DECK, most=limits.MAX_DECK
            )


def _faults(number: int, row: Row) -> Iterator[Fault]:
    def wrong(column: str, **facts: int) -> Fault:
        if not row.get(column):
            return fault(number, "empty", column=column)
        return fault(number, column, value=row[column][:30], **facts)

    side = side_of(row)
    card_type = TYPE_WORDS.get(plain(row.get("type", "")))
    if side is None:
        yield wrong("side")
    if card_type is None:
        yield wrong("type")
    elif side and card_type == limits.FOREIGN_TYPE[side]:
        yield fault(number, "foreign-type", side=side, type=card_type)
    if not limits.MIN_FORCE <= whole(row.get("force", "")) <= limits.MAX_FORCE:
        yield wrong("force", least=limits.MIN_FORCE, most=limits.MAX_FORCE)
    if not copies_of(row):
        yield wrong("count", most=limits.MAX_DECK)
    face = face_of(row)
    if not face.name:
        yield fault(number, "no-name")
    for field, words in face._asdict().items():
        kind, most = ("name", MAX_NAME) if field.startswith("name") else ("text", MAX_TEXT)
        if len(words) > most:
            yield fault(number, f"long-{kind}", length=len(words), most=most)
