"""Powder: each side pays for its line-ups from one stock, which must last the whole battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from .cards import AMERICAN, BRITISH, Cards, Side
from .errors import Refused
from .phases import PHASES, DeployRules
from .rules import LineUp, Rules, best_line_up

STOCKS: Mapping[Side, int] = {AMERICAN: 15, BRITISH: 11}
FREE_CARDS = 2
# In these phases, simple strategies save no powder for later.
LAST_PHASES = (6, 7, 10)
STORM = 5  # the smallest spend that is called a storm or a volley


def tactic(cost: int, stock: int, attacks: bool) -> str:
    """The name of a notable spend (none of the stock, or STORM and up), or "" for any other."""
    sparing, lavish = ("feint", "storm") if attacks else ("hold", "volley")
    return lavish if cost >= STORM else sparing if stock and not cost else ""


def _price(cards: int, repeats: int) -> int:
    """One powder for each card beyond the free ones, and one for each repeat of a type."""
    return max(0, cards - FREE_CARDS) + repeats


@dataclass(frozen=True)
class Powder(Rules):
    name: str = "powder"

    def opening_stock(self, side: Side) -> int:
        return STOCKS[side]

    def deploy_rules(self, phase: int, side: Side, momentum: int, stock: int | None) -> DeployRules:
        classic = super().deploy_rules(phase, side, momentum, stock)
        priced = not PHASES[phase].bombardment
        return classic._replace(stock=stock, priced=priced, last=phase in LAST_PHASES)

    def cost(self, line_up: Cards, deploy_rules: DeployRules) -> int:
        repeats = len(line_up) - len({card.type for card in line_up})
        return _price(len(line_up), repeats) if deploy_rules.priced else 0

    def check(self, line_up: Cards, deploy_rules: DeployRules) -> None:
        if not deploy_rules.priced:
            super().check(line_up, deploy_rules)
        elif (cost := self.cost(line_up, deploy_rules)) > (stock := deploy_rules.stock or 0):
            raise Refused("not-enough-powder", cost=cost, stock=stock)

    def useful_line_ups(self, hand: Cards, deploy_rules: DeployRules) -> list[LineUp]:
        if not deploy_rules.priced:
            return super().useful_line_ups(hand, deploy_rules)
        # Only the best cards can be worth their cost: the strongest card of a few types
        # (`firsts`), plus the strongest few of the other cards (`repeats`).
        ranked = tuple(sorted(hand, key=lambda card: -card.force))
        firsts = best_line_up(ranked, deploy_rules)
        repeats = tuple([card for card in ranked if card not in firsts])
        repeat_forces = [0, *accumulate([card.force for card in repeats])]
        candidates = [
            (_price(types + extra, extra), -(force + repeat_force), types, extra)
            for types, force in enumerate(accumulate([card.force for card in firsts]), 1)
            for extra, repeat_force in enumerate(repeat_forces)
        ]
        stock = deploy_rules.stock or 0
        useful: list[LineUp] = []
        for cost, minus_force, types, extra in sorted(candidates):
            if cost <= stock and (not useful or -minus_force > useful[-1].force):
                useful.append(LineUp(firsts[:types] + repeats[:extra], -minus_force, cost))
        return useful


POWDER = Powder()
