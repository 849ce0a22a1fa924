"""What a header says that each column holds."""

from collections import Counter
from dataclasses import dataclass

from app.wording.tidy import one_line

from .faults import BadDecks, fault
from .words import BARE, COLUMN_WORDS, SYNONYMS, plain

REQUIRED = ("side", "type", "force", "name")
_OTHER_LANGUAGE = {"en": "es", "es": "en"}
_RANKS = {word: rank for rank, word in enumerate(SYNONYMS)}


@dataclass(frozen=True, eq=False)
class Header:
    cells: list[str]
    columns: list[str]  # The name of the column at each index, or "" if unknown or uncertain.
    offered: dict[str, int]  # the places of optional columns that are known only by a synonym
    clashing: set[int]  # the places of synonyms for what another column holds

    def title(self, place: int) -> str:
        return one_line(self.cells[place], 30)[:30] if place < len(self.cells) else ""


def missing(cells: list[str], by_synonyms: bool) -> list[str]:
    """The required columns that a row doesn't name: none, if it is a header."""
    words = set(map(plain, cells))
    found = {_kind(COLUMN_WORDS[word]) for word in words if word in COLUMN_WORDS}
    if by_synonyms:
        found |= {_kind(SYNONYMS[word]) for word in words if word in SYNONYMS}
    return [column for column in REQUIRED if column not in found]


def header_of(number: int, cells: list[str]) -> Header:
    words = [plain(cell) for cell in cells]
    header = Header(cells, _in_languages([COLUMN_WORDS.get(word, "") for word in words]), {}, set())
    twice = [column for column, count in Counter(header.columns).items() if column and count > 1]
    if twice:
        titles = [header.title(header.columns.index(column)) for column in twice]
        raise BadDecks(*(fault(number, "column-twice", column=title) for title in titles))
    _add_synonyms(header, words)
    return header


def _add_synonyms(header: Header, words: list[str]) -> None:
    taken = set(header.columns)
    named = {_kind(column) for column in taken}
    has_bare_text = not {"text", "texto"}.isdisjoint(words)
    meanings = _in_languages([SYNONYMS.get(word, "") for word in words])
    places = [place for place, meaning in enumerate(meanings) if meaning]
    for place in sorted(places, key=lambda place: _RANKS[words[place]]):
        column, kind = meanings[place], _kind(meanings[place])
        # `title` beside `nombre`, or `descripción` beside `text`, need not be a translation.
        rival = (
            has_bare_text and SYNONYMS[words[place]] in BARE if kind == "text" else kind in named
        )
        if rival or column in taken:
            header.clashing.add(place)
            continue
        taken.add(column)
        if kind in REQUIRED:
            header.columns[place] = column
        else:
            header.offered[column] = place


def _kind(column: str) -> str:
    return BARE.get(column, column).split("_")[0]


def _in_languages(columns: list[str]) -> list[str]:
    named = set(columns)

    def in_language(bare: str) -> str:
        kind, language = BARE[bare].split("_")
        # Beside `name_en`, a bare `name` must be the Spanish one.
        return f"{kind}_{_OTHER_LANGUAGE[language] if BARE[bare] in named else language}"

    return [in_language(column) if column in BARE else column for column in columns]
