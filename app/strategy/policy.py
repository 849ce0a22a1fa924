"""A way of playing. It sees a View, as a player would, and chooses cards."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from app.engine.cards import Cards
from app.engine.game import Hand, Move
from app.engine.phases import DeployRules
from app.engine.rules import Rules, spares
from app.engine.view import View
from app.strategy.chances.odds import good_exchange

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
    def choose(view: View, hand: Hand, rng: Random) -> Cards:
        (chosen,) = rng.choices(list(weights), list(weights.values()))
        return chosen(view, hand, rng)

    return choose


def default_exchange(rules: Rules, cards: Cards, deploy_rules: DeployRules) -> Cards:
    """The cards that are already selected when a player's exchange form opens."""
    line_up = rules.suggested_line_up(cards, deploy_rules)
    return tuple(
        card for card in rules.suggested_exchange(cards, deploy_rules) if card not in line_up
    )
