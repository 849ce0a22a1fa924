"""Sides, cards, and what a deck may hold."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, get_args

Side = Literal["american", "british"]
AMERICAN: Final = "american"
BRITISH: Final = "british"
SIDES: tuple[Side, ...] = get_args(Side)
ENEMY: Mapping[Side, Side] = {AMERICAN: BRITISH, BRITISH: AMERICAN}

CardType = Literal["leader", "troop", "shoot", "fort", "attack", "blunder", "strategy"]
TYPES: tuple[CardType, ...] = get_args(CardType)
FOREIGN_TYPE: Mapping[Side, CardType] = {AMERICAN: "attack", BRITISH: "fort"}

HAND_SIZE = 7
MAX_EXCHANGE = 3
MIN_DECK, MAX_DECK = 10, 200
MIN_FORCE, MAX_FORCE = 1, 9

_TYPE_ORDER = {card_type: place for place, card_type in enumerate(TYPES)}


class Card(NamedTuple):
    id: str
    type: CardType
    force: int


Cards = tuple[Card, ...]
Decks = Mapping[Side, Cards]


def card_id(side: Side, place: int) -> str:
    """The id of the card at `place` in a side's deck, counted from 1."""
    return f"{side[0].upper()}{place:02}"


def force_of(cards: Cards) -> int:
    return sum(card.force for card in cards)


def in_order(cards: Cards) -> Cards:
    """By type, then strongest first: an order that tells nothing of the shuffle."""
    return tuple(sorted(cards, key=lambda card: (_TYPE_ORDER[card.type], -card.force, card.id)))
