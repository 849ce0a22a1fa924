"""Where cards stand on the table: a line of six places, one for each type, and the spares apart."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from .cards import FOREIGN_TYPE, MAX_EXCHANGE, TYPES, Cards, CardType, Side, in_order
from .phases import DeployRules
from .rules import best_line_up


class Place(NamedTuple):
    type: CardType
    cards: Cards  # Strongest first.
    closed: bool  # No card of this type may be played in this phase.


class Layout(NamedTuple):
    places: tuple[Place, ...]
    spares: Cards = ()

    @property
    def extras(self) -> Cards:
        """The cards that share a place with a stronger one."""
        return tuple(card for place in self.places for card in place.cards[1:])


@lru_cache(maxsize=1024)  # One hand is laid out several times in a phase.
def hand_layout(cards: Cards, side: Side, deploy_rules: DeployRules) -> Layout:
    """The best card of each type stands in its place, with any others that count for free."""
    cards = in_order(cards)
    best = best_line_up(cards, deploy_rules)
    spares = tuple(card for card in cards if card not in best)
    return line_up_layout(best, side, deploy_rules)._replace(spares=spares)


def line_up_layout(line_up: Cards, side: Side, deploy_rules: DeployRules) -> Layout:
    """Every card stands in the place of its type, so a repeated type shares a place."""
    cards = in_order(line_up)
    return Layout(
        tuple(
            Place(
                card_type,
                tuple(card for card in cards if card.type == card_type),
                closed=card_type == deploy_rules.barred,
            )
            for card_type in TYPES
            if card_type != FOREIGN_TYPE[side]
        )
    )


def types_to_draw(deck: Cards, hand: Cards, discards: Cards) -> Counter[CardType]:
    """How many cards of each type an exchange could still bring to a freshly dealt hand.

    The discards are shuffled in only if the draw pile is too short for a full exchange.
    """
    elsewhere = {*hand, *discards}
    pile = tuple(card for card in deck if card not in elsewhere)
    return Counter(card.type for card in (pile + discards if len(pile) < MAX_EXCHANGE else pile))
