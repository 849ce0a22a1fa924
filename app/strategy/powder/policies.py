"""Under Powder, policies differ most in what they spend."""

from collections.abc import Mapping
from random import Random

from app.engine.cards import Cards
from app.engine.game import Hand
from app.engine.line_up import best_line_up
from app.engine.view import View
from app.strategy.chances.book_cache import clash_at
from app.strategy.chances.spending import Option, Spender, mixed_choice
from app.strategy.policy import Policy, all_spares, best_exchange, mixed, one_spare, strongest

from .routs import ROUT_PHASES, rout_options


def _no_repeats(view: View, hand: Hand, rng: Random) -> Cards:
    cards = hand.cards if hand.terms.last else best_line_up(hand.cards, hand.terms)
    return view.rules.strongest(cards, hand.terms)


def _thrifty_exchange(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.suggested_exchange(hand.cards, hand.terms)


def _thrifty(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.suggested_line_up(hand.cards, hand.terms)


def _bluffing(view: View, hand: Hand, rng: Random) -> Cards:
    useful = view.rules.useful_line_ups(hand.cards, hand.terms)
    if len(useful) == 1 or view.phase in ROUT_PHASES:
        return useful[-1].cards
    return mixed_choice(rout_options(view) or _options(view, hand), rng).line_up.cards


def _bluffing_without_counting(view: View, hand: Hand, rng: Random) -> Cards:
    """With no reveal in mind, hands come from whole decks, so each position is solved once."""
    if hand.terms.last or not hand.terms.priced:
        return strongest(view, hand, rng)
    return mixed_choice(_options(view._replace(reveals=()), hand), rng).line_up.cards


def _options(view: View, hand: Hand) -> list[Option]:
    return Spender(view, clash_at(view, rough=True)).options(hand.cards)


POLICIES: Mapping[str, Policy] = {
    "greedy": Policy(all_spares),
    "spares": Policy(all_spares, _no_repeats),
    "thrifty": Policy(_thrifty_exchange, _thrifty),
    # A beginner overlooks spares, and mostly spends everything at once.
    "easy": Policy(mixed({all_spares: 1, one_spare: 1}), mixed({strongest: 3, _no_repeats: 1})),
    # Thrifty, but not so surely that it can be counted on.
    "medium": Policy(_thrifty_exchange, mixed({_thrifty: 5, _bluffing: 1})),
    "hard": Policy(best_exchange, _bluffing),
}
# The simple ways to spend favour the Americans, so this spends like `hard`, but more quickly.
FAIR_TEST = Policy(_thrifty_exchange, _bluffing_without_counting)
