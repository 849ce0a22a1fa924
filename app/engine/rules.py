"""A rule set: the value that a game carries, and the one place where rule sets differ."""

from dataclasses import dataclass

from .cards import Cards, Side
from .line_up import best_line_up, spares
from .phases import Terms, terms


class IllegalMove(Exception):
    """A move that breaks a rule: the rule's code, and the facts that explain it."""

    def __init__(self, code: str, **facts: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


@dataclass(frozen=True)
class Rules:
    """The classic rules. Another rule set is a subclass that states what differs."""

    name: str = "classic"

    def opening_stock(self, side: Side) -> int | None:
        """What a side has to pay for its line-ups with; None where they are free."""
        return None

    def terms(self, phase: int, side: Side, momentum: int, stock: int | None) -> Terms:
        return terms(phase, side, momentum)

    def charge(self, line_up: Cards, terms: Terms) -> int:
        """What a line-up costs. Raises IllegalMove if it may not be deployed."""
        taken = set()
        for card in line_up:
            if card.type == terms.barred:
                raise IllegalMove("barred-type", type=card.type)
            if card.type in taken and card.type != terms.unlimited:
                raise IllegalMove("one-of-each-type", type=card.type)
            taken.add(card.type)
        return 0

    def strongest(self, hand: Cards, terms: Terms) -> Cards:
        """The legal line-up with the most force."""
        return best_line_up(hand, terms)

    def suggested_line_up(self, hand: Cards, terms: Terms) -> Cards:
        """A sensible line-up, for a player to start from."""
        return self.strongest(hand, terms)

    def suggested_exchange(self, hand: Cards, terms: Terms) -> Cards:
        return spares(hand, terms)


CLASSIC = Rules()
