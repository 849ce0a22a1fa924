"""Read a deck file: docs/decks.md gives the format."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from app.engine.cards import MAX_DECK, MIN_DECK, SIDES
from app.paths import PACKAGE

from .card_row import Row
from .encoding import decode, is_workbook
from .faults import BadDecks, Fault, fault
from .pack import Pack, pack_of
from .rows import card_rows
from .template import half_changed

MAX_BYTES = 256 * 1024
_MOST_FAULTS = 500


class Reading(NamedTuple):
    """A file's cards, and what its author should know of how it was read."""

    pack: Pack
    remarks: Sequence[Fault] = ()


@cache
def builtin() -> Pack:
    found, _ = card_rows((PACKAGE / "decks" / "builtin.csv").read_text(encoding="utf-8"))
    return pack_of(row.run() for row in found if isinstance(row, Row))


def is_builtin(pack: Pack) -> bool:
    """The texts are not compared, since a room keeps those of the release that made it."""
    return pack.outline == builtin().outline


def read(data: bytes) -> Reading:
    """Raises BadDecks, with all the faults, and then the remarks that may explain them."""
    if is_workbook(data):
        raise BadDecks(fault(0, "workbook"))
    if len(data) > MAX_BYTES:
        raise BadDecks(fault(0, "too-large", kilobytes=MAX_BYTES // 1024))
    text, remarks = decode(data)
    found, left_out = card_rows(text)
    remarks += left_out
    if faults := list(islice(_faults(found), _MOST_FAULTS + 1)):
        more = [fault(0, "and-more")] if faults[_MOST_FAULTS:] else []
        raise BadDecks(*faults[:_MOST_FAULTS], *more, *remarks)
    rows = [row for row in found if isinstance(row, Row)]
    remarks += half_changed(rows, builtin().faces.values())
    return Reading(pack_of(row.run() for row in rows), remarks)


def _faults(found: list[Row | Fault]) -> Iterator[Fault]:
    sizes, all_counted = dict.fromkeys(SIDES, 0), True
    for row in found:
        yield from row.faults() if isinstance(row, Row) else [row]
        if isinstance(row, Row) and row.side and row.copies:
            sizes[row.side] += row.copies
        else:
            all_counted = False
    for side, size in sizes.items():
        # A deck is not called too small if a faulty row might hold the missing cards.
        if size > MAX_DECK or (size < MIN_DECK and all_counted):
            yield fault(0, "deck-size", side=side, size=size, least=MIN_DECK, most=MAX_DECK)
