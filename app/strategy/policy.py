"""A way of playing. It sees a View, as a player would, and chooses cards."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from app.engine.cards import Cards
from app.engine.game import Hand
from app.engine.line_up import spares
from app.engine.view import View

Habit = Callable[[View, Hand, Random], Cards]


def strongest(view: View, hand: Hand, chance: Random) -> Cards:
    return view.rules.strongest(hand.cards, hand.terms)


class Policy(NamedTuple):
    exchange: Habit
    deploy: Habit = strongest


def all_spares(view: View, hand: Hand, chance: Random) -> Cards:
    return spares(hand.cards, hand.terms)


def one_spare(view: View, hand: Hand, chance: Random) -> Cards:
    return spares(hand.cards, hand.terms)[:1]


def mixed(habits: Mapping[Habit, int]) -> Habit:
    def habit(view: View, hand: Hand, chance: Random) -> Cards:
        (chosen,) = chance.choices(list(habits), list(habits.values()))
        return chosen(view, hand, chance)

    return habit
