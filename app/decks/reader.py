"""Read a deck file: docs/decks.md gives the format."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from operator import eq
from typing import NamedTuple

from app.engine.cards import MAX_DECK, MIN_DECK, SIDES
from app.i18n.messages import LANGUAGES, Language
from app.paths import PACKAGE

from .cells import decode, is_workbook
from .deck_set import DeckSet, Face, deck_set_of
from .errors import BadDecks, DeckProblem, fault, listed
from .rows import CardRow, card_rows

MAX_BYTES = 256 * 1024
_MOST_FAULTS = 500


class Reading(NamedTuple):
    """A file's cards, and what its author should know of how it was read."""

    deck_set: DeckSet
    remarks: Sequence[DeckProblem] = ()


@cache
def builtin() -> DeckSet:
    found, _ = card_rows((PACKAGE / "decks" / "builtin.csv").read_text(encoding="utf-8"))
    return deck_set_of(row.parsed() for row in found if isinstance(row, CardRow))


def is_builtin(deck_set: DeckSet) -> bool:
    """Card texts are not compared, since an old room keeps the texts of an old release."""
    return deck_set.outline == builtin().outline


def read(data: bytes) -> Reading:
    """Read a deck file. Raises BadDecks with every fault, then remarks that may explain them."""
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
    rows = [row for row in found if isinstance(row, CardRow)]
    remarks += _changed_in_one_language(rows)
    return Reading(deck_set_of(row.parsed() for row in rows), remarks)


def _faults(found: list[CardRow | DeckProblem]) -> Iterator[DeckProblem]:
    sizes, all_counted = dict.fromkeys(SIDES, 0), True
    for row in found:
        yield from row.faults() if isinstance(row, CardRow) else [row]
        if isinstance(row, CardRow) and row.side and row.copies:
            sizes[row.side] += row.copies
        else:
            all_counted = False
    for side, size in sizes.items():
        # A deck is not called too small if a faulty row might hold the missing cards.
        if size > MAX_DECK or (size < MIN_DECK and all_counted):
            yield fault(0, "deck-size", side=side, size=size, least=MIN_DECK, most=MAX_DECK)


def _changed_in_one_language(rows: list[CardRow]) -> list[DeckProblem]:
    """Remarks on built-in cards that were edited in one language but not in the other."""
    if not any(row.face.name_es or row.face.text_es for row in rows):
        return []  # The file is in one language.
    cards: dict[tuple[str, Language], list[str]] = defaultdict(list)
    for row in rows:
        face = row.face
        nearest = max(builtin().faces.values(), key=lambda other: sum(map(eq, face, other)))
        for part, shown in (("name", Face.name_in), ("text", Face.text_in)):
            changed = [lang for lang in LANGUAGES if shown(face, lang) != shown(nearest, lang)]
            if len(changed) == 1:
                cards[part, changed[0]].append(f"{row.number} ({face.name})")
    return [
        fault(0, "half-changed", part=part, changed=language, **listed(names))
        for (part, language), names in cards.items()
    ]
