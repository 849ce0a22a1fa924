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
# The type of card that each side's deck may not hold.
FOREIGN_TYPE: Mapping[Side, CardType] = {AMERICAN: "attack", BRITISH: "fort"}

HAND_SIZE = 7
MAX_EXCHANGE = 3
MIN_DECK, MAX_DECK = 10, 200
MIN_FORCE, MAX_FORCE = 1, 9

_TYPE_ORDER = {card_type: index for index, card_type in enumerate(TYPES)}


class Card(NamedTuple):
    id: str
    type: CardType
    force: int


Cards = tuple[Card, ...]
Decks = Mapping[Side, Cards]


def card_id(side: Side, number: int) -> str:
    """The id of a side's card, such as A07. Cards are numbered from 1, in the deck's order."""
    return f"{side[0].upper()}{number:02}"


def force_of(cards: Cards) -> int:
    return sum([card.force for card in cards])


def in_order(cards: Cards) -> Cards:
    """Sort by type, then strongest first, so that the order doesn't give away the shuffle."""
    return tuple(sorted(cards, key=lambda card: (_TYPE_ORDER[card.type], -card.force, card.id)))
