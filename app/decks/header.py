"""What a header says that each column holds."""

from .faults import BadDecks, fault
from .words import BARE, COLUMN_WORDS, FALLBACK_WORDS, NUMBER_WORDS, plain

REQUIRED = ("side", "type", "force", "name")
_OTHER = {"name_en": "name_es", "name_es": "name_en", "text_en": "text_es", "text_es": "text_en"}


def missing(cells: list[str]) -> list[str]:
    """The required columns that a row doesn't name: none, if it is a header."""
    columns = (COLUMN_WORDS.get(plain(cell), "") for cell in set(cells))
    found = {BARE.get(column, column).split("_")[0] for column in columns}
    return [column for column in REQUIRED if column not in found]


def columns_of(number: int, titles: list[str]) -> list[str]:
    """What is read at each place, or "" if nothing is."""
    words = [plain(title) for title in titles]
    meanings = [COLUMN_WORDS.get(word, "") for word in words]
    named = set(meanings)
    # Beside `name_en`, a bare `name` must be the Spanish one.
    bare = {word: _OTHER[column] if column in named else column for word, column in BARE.items()}
    columns = [bare.get(meaning, meaning) for meaning in meanings]
    pairs = list(zip(words, columns, strict=True))
    taken = {column for word, column in pairs if word not in FALLBACK_WORDS}
    columns = [
        "" if word in FALLBACK_WORDS and column in taken else column for word, column in pairs
    ]
    seen: dict[str, str] = {}
    for title, word, column in zip(titles, words, columns, strict=True):
        if column and column in seen:
            raise BadDecks(fault(number, "column-twice", first=seen[column], second=title[:30]))
        if word in NUMBER_WORDS and "count" not in named:
            raise BadDecks(fault(number, "column-number", column=title[:30]))
        seen[column] = title[:30]
    return columns
