"""In the classic game the strongest line-up is always right: policies differ in the exchange."""

from collections.abc import Mapping
from random import Random

from app.engine.cards import MAX_EXCHANGE, Cards
from app.engine.game import Hand
from app.engine.view import View
from app.strategy.policy import Policy, all_spares, best_exchange, mixed, one_spare


def _stand_pat(view: View, hand: Hand, rng: Random) -> Cards:
    return ()


def _by_force(view: View, hand: Hand, rng: Random) -> Cards:
    """Throws out the 1s, even those that count, and keeps stronger spares."""
    return tuple(card for card in hand.cards if card.force == 1)[:MAX_EXCHANGE]


# The weights are tuned to the scores in docs/computer.md.
POLICIES: Mapping[str, Policy] = {
    "stand-pat": Policy(_stand_pat),
    "spares": Policy(all_spares),
    "exact": Policy(best_exchange),
    "easy": Policy(mixed({_stand_pat: 23, _by_force: 2})),
    "medium": Policy(mixed({all_spares: 4, one_spare: 11, _by_force: 5})),
    "hard": Policy(best_exchange),
}
FAIR_TEST = POLICIES["spares"]
