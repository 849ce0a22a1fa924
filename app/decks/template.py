"""Template cards that were changed in one language only, so that the other is out of date."""

import csv
import re
from collections import defaultdict
from functools import cache
from itertools import product

from app.engine.cards import MIN_DECK
from app.paths import PACKAGE
from app.wording.language import LANGUAGES, Language

from .entry import Entry, entry_of
from .faults import Fault, fault, listed
from .pack import Face

_PARTS = ("name", "text")
# A built-in card's side, type, force and English name.
_Card = tuple[str, str, int, str]


def shipped(file: str) -> list[Entry]:
    """Read builtin.csv, or former.csv, which has the wordings of earlier templates."""
    with (PACKAGE / "decks" / file).open(encoding="utf-8", newline="") as lines:
        return [
            entry_of(number, row | {"name_en": row["name"], "text_en": row["text"]})
            for number, row in enumerate(csv.DictReader(lines), 2)
        ]


def without_stale_wording(entries: list[Entry]) -> tuple[list[Entry], list[Fault]]:
    """Use a wording that was changed in one language for both, and return remarks about it."""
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


def emptied(entries: list[Entry]) -> list[Fault]:
    """Remarks on template wordings that are shown in both languages, because one was emptied."""
    rows: dict[tuple[str, Language], list[int]] = defaultdict(list)
    if any(entry.face.name_es or entry.face.text_es for entry in entries):
        for entry, part in product(entries, _PARTS):
            shown, spanish = _wordings(entry.face, part).values()
            known = [one for one in LANGUAGES if (part, one, _gist(shown)) in _known()]
            if len(known) == 1 and not spanish:
                rows[part, known[0]].append(entry.row)
    return [fault(0, "emptied", part=p, kept=kept, **listed(n)) for (p, kept), n in rows.items()]


def _is_from_template(entries: list[Entry]) -> bool:
    """True if the file has many built-in cards or any built-in text. A few names may be chance."""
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
    # The new wording may be another built-in card's, so identify the card by its unchanged part.
    if itself := set.intersection(*_cards_with(face, "text" if part == "name" else "name")):
        english, spanish = english & itself, spanish & itself
    if bool(english) == bool(spanish):
        return None
    return "es" if english else "en"


def _wordings(face: Face, part: str) -> dict[Language, str]:
    english, spanish = (face.name, face.name_es) if part == "name" else (face.text, face.text_es)
    return {"en": english, "es": spanish}


def _cards_with(face: Face, part: str) -> list[set[_Card]]:
    """For each language, the built-in cards that have this wording, or had it earlier."""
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
    """Keep only plain letters and digits, since saving a file can change quotes and accents."""
    return re.sub("[^A-Za-z0-9]", "", words).lower()
