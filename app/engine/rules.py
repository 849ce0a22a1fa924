"""A rule set: the value that a game carries, which says what may be played and what it costs."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import AMERICAN, Cards, Side, force_of
from .line_up import best_line_up, spares
from .phases import Terms, terms
from .refused import Refused


class LineUp(NamedTuple):
    cards: Cards
    force: int
    cost: int


@dataclass(frozen=True)
class Rules:
    """The classic rules. Another rule set is a subclass that states what differs."""

    name: str = "classic"

    def opening_stock(self, side: Side) -> int | None:
        """What a side has to pay for its line-ups with; None where they are free."""
        return None

    @property
    def has_stock(self) -> bool:
        return self.opening_stock(AMERICAN) is not None

    def terms(self, phase: int, side: Side, momentum: int, stock: int | None) -> Terms:
        return terms(phase, side, momentum)

    def cost(self, line_up: Cards, terms: Terms) -> int:
        return 0

    def check(self, line_up: Cards, terms: Terms) -> None:
        """Raises Refused unless the line-up may be deployed."""
        taken = set()
        for card in line_up:
            if card.type == terms.barred:
                raise Refused("barred-type", type=card.type)
            if card.type in taken and card.type != terms.unlimited:
                raise Refused("one-of-each-type", type=card.type)
            taken.add(card.type)

    def useful_line_ups(self, hand: Cards, terms: Terms) -> list[LineUp]:
        """The legal line-ups that are stronger than every cheaper one, cheapest first."""
        best = best_line_up(hand, terms)
        return [LineUp(best, force_of(best), cost=0)]

    def strongest(self, hand: Cards, terms: Terms) -> Cards:
        return self.useful_line_ups(hand, terms)[-1].cards

    def suggested_line_up(self, hand: Cards, terms: Terms) -> Cards:
        """A sensible line-up, for a player to start from."""
        return self.strongest(hand, terms)

    def suggested_exchange(self, hand: Cards, terms: Terms) -> Cards:
        return spares(hand, terms)


CLASSIC = Rules()
