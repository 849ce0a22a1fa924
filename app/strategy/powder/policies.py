"""Under Powder, policies differ most in what they spend."""

from collections.abc import Mapping
from random import Random

from app.engine.cards import Cards
from app.engine.game import Hand
from app.engine.line_up import best_line_up
from app.engine.view import View
from app.strategy.policy import Policy, all_spares, best_exchange, mixed, one_spare, strongest

from . import bluffing


def _no_repeats(view: View, hand: Hand, rng: Random) -> Cards:
    cards = hand.cards if hand.terms.last else best_line_up(hand.cards, hand.terms)
    return view.rules.strongest(cards, hand.terms)


def _thrifty_exchange(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.suggested_exchange(hand.cards, hand.terms)


def _thrifty(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.suggested_line_up(hand.cards, hand.terms)


POLICIES: Mapping[str, Policy] = {
    "greedy": Policy(all_spares),
    "spares": Policy(all_spares, _no_repeats),
    "thrifty": Policy(_thrifty_exchange, _thrifty),
    # A beginner overlooks spares, and mostly spends everything at once.
    "easy": Policy(mixed({all_spares: 1, one_spare: 1}), mixed({strongest: 3, _no_repeats: 1})),
    # Thrifty, but not so surely that it can be counted on.
    "medium": Policy(_thrifty_exchange, mixed({_thrifty: 5, bluffing.without_counting: 1})),
    "hard": Policy(best_exchange, bluffing.counting),
}
# The simple ways to spend favour the Americans, so this spends much like `hard`, but sooner.
FAIR_TEST = Policy(_thrifty_exchange, bluffing.without_counting)
