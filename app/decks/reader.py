"""Read a deck file: docs/decks.md gives the format."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from app.engine import cards as limits
from app.engine.cards import SIDES, Card, Side
from app.paths import PACKAGE

from .encoding import decode
from .export import unguarded
from .faults import BadDecks, Fault, fault
from .pack import MAX_NAME, MAX_TEXT, Face, Pack
from .rows import Row, card_rows
from .words import SIDE_WORDS, TYPE_WORDS, plain

MAX_BYTES = 256 * 1024
_MOST_FAULTS = 500
# Not three decimals: 1.000 is a thousand in Spanish.
_WHOLE = re.compile(r"'?\+?0*([0-9]{1,4})(?:[.,](?:0{0,2}|0{4,}))?(?:[eE]\+?0+)?")


class Reading(NamedTuple):
    """A file's cards, and what its author should know of how it was read."""

    pack: Pack
    remarks: Sequence[Fault] = ()


@cache
def builtin() -> Pack:
    return _pack((PACKAGE / "decks" / "builtin.csv").read_text(encoding="utf-8"))


def is_builtin(pack: Pack) -> bool:
    """Rooms keep a copy of the decks, whose wording a later release may have mended."""
    return pack.outline == builtin().outline


def read(data: bytes) -> Reading:
    """Raises BadDecks, with all the faults."""
    if len(data) > MAX_BYTES:
        raise BadDecks(fault(0, "too-large", kilobytes=MAX_BYTES // 1024))
    text, remarks = decode(data)
    try:
        return Reading(_pack(text), remarks)
    except BadDecks as error:
        raise BadDecks(*error.faults, *remarks) from None


def _pack(text: str) -> Pack:
    rows: dict[Side, list[Row]] = {side: [] for side in SIDES}
    faults = list(islice(_sort_into(rows, text), _MOST_FAULTS + 1))
    if faults[_MOST_FAULTS:]:
        faults[-1] = fault(0, "and-more")
    if faults:
        raise BadDecks(*faults)
    faces, decks = {}, {}
    for side in SIDES:
        cards = []
        for place, row in enumerate(rows[side], 1):
            card = Card(
                limits.card_id(side, place), TYPE_WORDS[plain(row["type"])], _whole(row["force"])
            )
            cards.append(card)
            faces[card.id] = _face(row)
        decks[side] = tuple(cards)
    return Pack(decks, faces)


def _sort_into(rows: dict[Side, list[Row]], text: str) -> Iterator[Fault]:
    """Add a row to its side once for each copy, and yield the faults."""
    sizes, unsure = dict.fromkeys(SIDES, 0), 0
    for found in card_rows(text):
        if isinstance(found, Fault):
            unsure += 1
            yield found
            continue
        number, row = found
        yield from _faults(number, row)
        side, count = SIDE_WORDS.get(plain(row.get("side", ""))), _count(row)
        if side is None or not count:
            unsure += count or limits.MAX_DECK
            continue
        sizes[side] += count
        if sizes[side] <= limits.MAX_DECK:
            rows[side] += [row] * count
    for side, size in sizes.items():
        # A deck isn't called short if mending its rows may fill it.
        if size + unsure < limits.MIN_DECK or size > limits.MAX_DECK:
            yield fault(
                0, "deck-size", side=side, size=size, least=limits.MIN_DECK, most=limits.MAX_DECK
            )


def _faults(number: int, row: Row) -> Iterator[Fault]:
    def wrong(column: str, **facts: int) -> Fault:
        return fault(number, column, value=row.get(column, "")[:30] or "…", **facts)

    side = SIDE_WORDS.get(plain(row.get("side", "")))
    card_type = TYPE_WORDS.get(plain(row.get("type", "")))
    if side is None:
        yield wrong("side")
    if card_type is None:
        yield wrong("type")
    elif side and card_type == limits.FOREIGN_TYPE[side]:
        yield fault(number, "foreign-type", side=side, type=card_type)
    if not limits.MIN_FORCE <= _whole(row.get("force", "")) <= limits.MAX_FORCE:
        yield wrong("force", least=limits.MIN_FORCE, most=limits.MAX_FORCE)
    if not _count(row):
        yield wrong("count", most=limits.MAX_DECK)
    face = _face(row)
    if not face.name:
        yield fault(number, "no-name")
    for field, words in face._asdict().items():
        kind, most = ("name", MAX_NAME) if field.startswith("name") else ("text", MAX_TEXT)
        if len(words) > most:
            yield fault(number, f"long-{kind}", length=len(words), most=most)


def _whole(cell: str) -> int:
    """0 for anything but a small whole number."""
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else 0


def _count(row: Row) -> int:
    count = _whole(row.get("count") or "1")
    return count if count <= limits.MAX_DECK else 0


def _face(row: Row) -> Face:
    name, text, name_es, text_es = (
        unguarded(row.get(column, "")) for column in ("name_en", "text_en", "name_es", "text_es")
    )
    # What is given in one language alone serves for both.
    return Face(name or name_es, text or text_es, name and name_es, text and text_es)
