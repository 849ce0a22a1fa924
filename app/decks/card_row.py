"""What the cells of one row say of a card, or what is wrong with them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.engine.cards import FOREIGN_TYPE, MAX_DECK, MAX_FORCE, MIN_FORCE, CardType, Side

from .deck_set import MAX_NAME, MAX_TEXT, Face
from .errors import DeckProblem, fault
from .export import unguarded
from .words import SIDE_WORDS, TYPE_WORDS, plain, whole

_NUMBER = re.compile(r"[0-9][0-9.,]*")


class CardRow(NamedTuple):
    number: int
    cells: Mapping[str, str]  # by column, without the empty ones

    @property
    def side(self) -> Side | None:
        return SIDE_WORDS.get(plain(self.cells.get("side", "")))

    @property
    def copies(self) -> int:
        """0 if the cell is not valid."""
        count = whole(self.cells.get("count", "1"))
        return count if count <= MAX_DECK else 0

    @property
    def face(self) -> Face:
        columns = ("name_en", "text_en", "name_es", "text_es")
        name, text, name_es, text_es = (unguarded(self.cells.get(each, "")) for each in columns)
        # What is given in one language alone serves for both.
        return Face(name or name_es, text or text_es, name and name_es, text and text_es)

    def run(self) -> tuple[Side, int, CardType, int, Face]:
        """Call this only for a row without faults."""
        side, kind = SIDE_WORDS[plain(self.cells["side"])], TYPE_WORDS[plain(self.cells["type"])]
        return side, self.copies, kind, whole(self.cells["force"]), self.face

    def faults(self) -> Iterator[DeckProblem]:
        card_type = TYPE_WORDS.get(plain(self.cells.get("type", "")))
        if self.side is None:
            yield self._wrong("side")
        if card_type is None:
            yield self._wrong("type")
        elif self.side and card_type == FOREIGN_TYPE[self.side]:
            yield fault(self.number, "foreign-type", side=self.side, type=card_type)
        if not MIN_FORCE <= whole(self.cells.get("force", "")) <= MAX_FORCE:
            yield self._wrong("force", least=MIN_FORCE, most=MAX_FORCE)
        if not self.copies:
            yield self._wrong("count", most=MAX_DECK)
        if not self.face.name:
            yield fault(self.number, "no-name")
        for field, words in self.face._asdict().items():
            kind, most = ("name", MAX_NAME) if field.startswith("name") else ("text", MAX_TEXT)
            if len(words) > most:
                yield fault(self.number, f"long-{kind}", length=len(words), most=most)
            elif kind == "name" and _NUMBER.fullmatch(words):
                yield fault(self.number, "number-as-name", value=words)

    def _wrong(self, column: str, **details: int) -> DeckProblem:
        if column not in self.cells:
            return fault(self.number, "empty", column=column)
        return fault(self.number, column, value=self.cells[column][:30], **details)
