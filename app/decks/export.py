"""Write a deck file."""

import csv
import io
import re

from app.engine.cards import SIDES
from app.i18n.messages import Language, translate

from .deck_set import DeckSet

_HEADERS = {
    "en": ("side", "type", "force", "name", "text", "name_es", "text_es"),
    "es": ("bando", "tipo", "fuerza", "nombre_en", "texto_en", "nombre", "texto"),
}
# A spreadsheet runs a cell that starts with = + - or @ as a formula. A leading ' keeps it as text.
_FORMULA = re.compile(r"'*[=+\-@]")


def export(deck_set: DeckSet, language: Language, delimiter: str) -> str:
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
