"""The best line-up of a hand, and the spare cards that it leaves out."""

from .cards import MAX_EXCHANGE, Card, Cards
from .phases import Terms


def best_line_up(hand: Cards, terms: Terms) -> Cards:
    """The classic rules' best: the strongest of each type, and of equals the first in the hand."""
    best: dict[str, Card] = {}
    for card in hand:
        slot = card.id if card.type == terms.unlimited else card.type
        if card.type != terms.barred and (slot not in best or card.force > best[slot].force):
            best[slot] = card
    return tuple(best.values())


def spares(hand: Cards, terms: Terms) -> Cards:
    """The lowest cards outside the best line-up, as many as may be exchanged."""
    best = best_line_up(hand, terms)
    outside = [card for card in hand if card not in best]
    return tuple(sorted(outside, key=lambda card: card.force)[:MAX_EXCHANGE])
