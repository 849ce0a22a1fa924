"""The shuffle that anyone can check, and drawing from the piles."""

from hashlib import sha256
from typing import NamedTuple

from .cards import Cards, Side


class Piles(NamedTuple):
    draw: Cards
    discards: Cards
    shuffles: int


def commitment(secret: str) -> str:
    """The hash that is shown from the start, to prove later that the secret wasn't changed."""
    return sha256(secret.encode()).hexdigest()


def shuffled(cards: Cards, secret: str, side: Side, shuffles: int) -> Cards:
    """Sort the cards by a hash of the secret and their id. `shuffles` counts earlier shuffles."""
    prefix = f"{secret}:{side}:{shuffles}:"
    # The documented shuffle sorts hex digests. Raw digests sort the same way, and are quicker.
    return tuple(sorted(cards, key=lambda card: sha256((prefix + card.id).encode()).digest()))


def draw(piles: Piles, count: int, secret: str, side: Side) -> tuple[Cards, Piles]:
    """The top cards. The discards are shuffled only once a card is needed and none is left."""
    if count > len(piles.draw):
        refill = shuffled(piles.discards, secret, side, piles.shuffles)
        piles = Piles(draw=piles.draw + refill, discards=(), shuffles=piles.shuffles + 1)
    return piles.draw[:count], piles._replace(draw=piles.draw[count:])
