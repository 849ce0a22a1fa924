"""Template cards that were reworded in one language, leaving the other's wording stale."""

import csv
import re
from collections import defaultdict
from functools import cache

from app.engine.cards import MIN_DECK
from app.paths import PACKAGE
from app.wording.language import LANGUAGES, Language

from .entry import Entry, entry_of
from .faults import Fault, fault, listed
from .pack import Face

_PARTS = ("name", "text")
# What sets a built-in card apart, however it is worded.
_Card = tuple[str, str, int, str]


def shipped(file: str) -> list[Entry]:
    """builtin.csv, or former.csv: its rows as earlier templates worded them."""
    with (PACKAGE / "decks" / file).open(encoding="utf-8", newline="") as lines:
        return [
            entry_of(number, row | {"name_en": row["name"], "text_en": row["text"]})
            for number, row in enumerate(csv.DictReader(lines), 2)
        ]


def without_stale_wording(entries: list[Entry]) -> tuple[list[Entry], list[Fault]]:
    """The entries with each such new wording in both languages, and remarks that say so."""
    if not _is_from_template(entries):
        return entries, []
    mended = []
    rows: dict[tuple[str, Language], list[int]] = defaultdict(list)
    for entry in entries:
        face = entry.face
        for part in _PARTS:
            if language := _reworded_in(entry.face, part):
                new = _wordings(entry.face, part)[language]
                face = face._replace(**{part: new, f"{part}_es": ""})
                rows[part, language].append(entry.row)
        mended.append(entry._replace(face=face))
    return mended, [
        fault(0, "reworded", part=part, changed=language, **listed(numbers))
        for (part, language), numbers in rows.items()
    ]


def _is_from_template(entries: list[Entry]) -> bool:
    """Anybody may think of "The Grenadiers", but not of our texts, or of many of our cards."""
    alike = {
        card
        for entry in entries
        for card in set().union(*_cards_with(entry.face, "name"))
        if card[:3] == (entry.side, entry.type, entry.force)
    }
    return len(alike) >= MIN_DECK or any(any(_cards_with(e.face, "text")) for e in entries)


def _reworded_in(face: Face, part: str) -> Language | None:
    wordings = _wordings(face, part)
    if not wordings["es"] or wordings["en"] == wordings["es"]:
        return None
    english, spanish = _cards_with(face, part)
    if english & spanish:
        return None
    # The new wording may be another built-in card's. An untouched other part tells which this is.
    if itself := set.intersection(*_cards_with(face, "text" if part == "name" else "name")):
        english, spanish = english & itself, spanish & itself
    if bool(english) == bool(spanish):
        return None
    return "es" if english else "en"


def _wordings(face: Face, part: str) -> dict[Language, str]:
    english, spanish = (face.name, face.name_es) if part == "name" else (face.text, face.text_es)
    return {"en": english, "es": spanish}


def _cards_with(face: Face, part: str) -> list[set[_Card]]:
    """In each language, the built-in cards that are or were worded so."""
    wordings = _wordings(face, part)
    return [_known().get((part, lang, _gist(wordings[lang])), set()) for lang in LANGUAGES]


@cache
def _known() -> dict[tuple[str, Language, str], set[_Card]]:
    known: dict[tuple[str, Language, str], set[_Card]] = defaultdict(set)
    for entry in shipped("builtin.csv") + shipped("former.csv"):
        card = entry.side, entry.type, entry.force, entry.face.name
        for part in _PARTS:
            for language, words in _wordings(entry.face, part).items():
                known[part, language, _gist(words)].add(card)
    return dict(known)


def _gist(words: str) -> str:
    """Without what saving can change: curled quotes and garbled accents are no new wording."""
    return re.sub("[^A-Za-z0-9]", "", words).lower()
