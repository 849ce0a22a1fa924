"""The classic rule set: which line-ups are legal, and which of them is the best."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import AMERICAN, MAX_EXCHANGE, Card, Cards, Side, force_of
from .errors import Refused
from .phases import DeployRules, deploy_rules


def best_line_up(hand: Cards, deploy_rules: DeployRules) -> Cards:
    """The best classic line-up: each type's strongest card. Ties go to the earlier card."""
    best: dict[str, Card] = {}
    for card in hand:
        slot = card.id if card.type == deploy_rules.unlimited else card.type
        if card.type != deploy_rules.barred and (slot not in best or card.force > best[slot].force):
            best[slot] = card
    return tuple(best.values())


def spares(hand: Cards, deploy_rules: DeployRules) -> Cards:
    """The lowest cards outside the best line-up, as many as may be exchanged."""
    best = best_line_up(hand, deploy_rules)
    outside = [card for card in hand if card not in best]
    return tuple(sorted(outside, key=lambda card: card.force)[:MAX_EXCHANGE])


class LineUp(NamedTuple):
    cards: Cards
    force: int
    cost: int


@dataclass(frozen=True)
class Rules:
    """The classic rules. Another rule set is a subclass that states what differs."""

    name: str = "classic"

    def opening_stock(self, side: Side) -> int | None:
        """The powder that a side starts with, or None if line-ups are free."""
        return None

    @property
    def has_stock(self) -> bool:
        return self.opening_stock(AMERICAN) is not None

    def deploy_rules(self, phase: int, side: Side, momentum: int, stock: int | None) -> DeployRules:
        return deploy_rules(phase, side, momentum)

    def cost(self, line_up: Cards, deploy_rules: DeployRules) -> int:
        return 0

    def check(self, line_up: Cards, deploy_rules: DeployRules) -> None:
        """Raises Refused unless the line-up may be deployed."""
        taken = set()
        for card in line_up:
            if card.type == deploy_rules.barred:
                raise Refused("barred-type", type=card.type)
            if card.type in taken and card.type != deploy_rules.unlimited:
                raise Refused("one-of-each-type", type=card.type)
            taken.add(card.type)

    def useful_line_ups(self, hand: Cards, deploy_rules: DeployRules) -> list[LineUp]:
        """The legal line-ups that are stronger than every cheaper one, cheapest first."""
        best = best_line_up(hand, deploy_rules)
        return [LineUp(best, force_of(best), cost=0)]

    def strongest(self, hand: Cards, deploy_rules: DeployRules) -> Cards:
        """The strongest line-up that is legal and affordable."""
        return self.useful_line_ups(hand, deploy_rules)[-1].cards


CLASSIC = Rules()
