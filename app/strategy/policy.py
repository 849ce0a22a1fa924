"""A policy is a way of playing: one function chooses the exchange, and another the line-up.

A policy gets only a `View`, as a player would. The choosers here serve every rule set.
"""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, Cards
from app.engine.game import Hand, Move
from app.engine.phases import DeployRules
from app.engine.rules import Rules, spares
from app.engine.view import View
from app.strategy.chances.odds import good_exchange

# Under Powder, the force that one powder must add before a thrifty player spends it. At this
# price a card of force 1 is never paid for.
THRIFTY_PRICE = 1.5

Chooser = Callable[[View, Hand, Random], Cards]


def strongest(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.strongest(hand.cards, hand.deploy_rules)


class Policy(NamedTuple):
    exchange: Chooser
    deploy: Chooser = strongest

    def move(self, view: View, rng: Random) -> Move:
        side, hand = view.side, view.hand
        assert side is not None and hand is not None and hand.step != "deployed"
        chooser = self.exchange if hand.step == "exchange" else self.deploy
        return Move(side, hand.step, tuple(card.id for card in chooser(view, hand, rng)))


def all_spares(view: View, hand: Hand, rng: Random) -> Cards:
    return spares(hand.cards, hand.deploy_rules)


def one_spare(view: View, hand: Hand, rng: Random) -> Cards:
    return spares(hand.cards, hand.deploy_rules)[:1]


def best_exchange(view: View, hand: Hand, rng: Random) -> Cards:
    return good_exchange(view)


def mixed(weights: Mapping[Chooser, int]) -> Chooser:
    """A chooser that uses one of the given choosers at random, in proportion to its weight."""

    def choose(view: View, hand: Hand, rng: Random) -> Cards:
        (chosen,) = rng.choices(list(weights), list(weights.values()))
        return chosen(view, hand, rng)

    return choose


def suggested_line_up(rules: Rules, cards: Cards, deploy_rules: DeployRules) -> Cards:
    """A sensible line-up by rule of thumb: the one with the most force, less its powder's price."""
    price = 0 if deploy_rules.last else THRIFTY_PRICE
    useful = rules.useful_line_ups(cards, deploy_rules)
    return max(useful, key=lambda option: (option.force - price * option.cost, option.force)).cards


def suggested_exchange(rules: Rules, cards: Cards, deploy_rules: DeployRules) -> Cards:
    """A quick exchange: the spares and, under Powder, the 1s, which are never worth paying for."""
    spare = spares(cards, deploy_rules)
    if not rules.has_stock:
        return spare
    ones = tuple(card for card in cards if card.force == 1 and card not in spare)
    return (spare + ones)[:MAX_EXCHANGE]
