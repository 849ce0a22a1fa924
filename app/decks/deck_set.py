"""A deck set: both sides' decks, with the name and text printed on each card."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from app.engine.cards import SIDES, Card, CardType, Decks, Side, card_id
from app.i18n.messages import Language

MAX_NAME, MAX_TEXT = 40, 200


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
