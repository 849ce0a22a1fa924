"""A deck set: both sides' decks, with the name and text printed on each card, and its export."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from app.engine.cards import SIDES, Card, CardType, Decks, Side, card_id
from app.i18n.messages import Language, translate

MAX_NAME, MAX_TEXT = 40, 200
_HEADERS = {
    "en": ("side", "type", "force", "name", "text", "name_es", "text_es"),
    "es": ("bando", "tipo", "fuerza", "nombre_en", "texto_en", "nombre", "texto"),
}
# A spreadsheet runs a cell that starts with = + - or @ as a formula. A leading ' keeps it as text.
_FORMULA = re.compile(r"'*[=+\-@]")


class Face(NamedTuple):
    """What is printed on a card. Empty Spanish fields fall back on the English ones."""

    name: str
    text: str = ""
    name_es: str = ""
    text_es: str = ""

    def name_in(self, language: Language) -> str:
        return (language == "es" and self.name_es) or self.name

    def text_in(self, language: Language) -> str:
        return (language == "es" and self.text_es) or self.text


@dataclass(frozen=True, eq=False)
class DeckSet:
    decks: Decks
    faces: Mapping[str, Face]

    def to_json(self) -> dict[str, list[dict[str, Any]]]:
        """The `decks` value of a game record."""
        return {
            side: [card._asdict() | self.faces[card.id]._asdict() for card in self.decks[side]]
            for side in SIDES
        }

    @cached_property
    def outline(self) -> list[tuple[Card, str]]:
        """Each card with its English name, for comparing deck sets without their texts."""
        return [(card, self.faces[card.id].name) for side in SIDES for card in self.decks[side]]


def deck_set_of(rows: Iterable[tuple[Side, int, CardType, int, Face]]) -> DeckSet:
    """Build a deck set from rows of (side, number of copies, type, force, face)."""
    decks: dict[Side, list[Card]] = {side: [] for side in SIDES}
    faces = {}
    for side, copies, card_type, force, face in rows:
        for _ in range(copies):
            decks[side].append(Card(card_id(side, len(decks[side]) + 1), card_type, force))
            faces[decks[side][-1].id] = face
    return DeckSet({side: tuple(deck) for side, deck in decks.items()}, faces)


def export(deck_set: DeckSet, language: Language, delimiter: str) -> str:
    """Write the text of a deck file."""
    file = io.StringIO()
    # LibreOffice splits at commas, semicolons and tabs all at once, except within quotes.
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow(_HEADERS[language])
    for side in SIDES:
        for card in deck_set.decks[side]:
            side_name = translate(language, "side", side=side)
            type_name = translate(language, "type", type=card.type)
            face = map(_escape_formula, deck_set.faces[card.id])
            writer.writerow((side_name, type_name, card.force, *face))
    return file.getvalue()


def _escape_formula(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
