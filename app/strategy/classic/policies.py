"""In the classic game the strongest line-up is always right: policies differ in the exchange."""

from collections.abc import Mapping
from random import Random

from app.engine.cards import MAX_EXCHANGE, Cards
from app.engine.game import Hand
from app.engine.view import View
from app.strategy.chances.exchange import good_exchange
from app.strategy.policy import Policy, all_spares, mixed, one_spare


def _stand_pat(view: View, hand: Hand, chance: Random) -> Cards:
    return ()


def _exact(view: View, hand: Hand, chance: Random) -> Cards:
    return good_exchange(view)


def _by_force(view: View, hand: Hand, chance: Random) -> Cards:
    """Throws out the 1s, even those that count, and keeps stronger spares."""
    return tuple(card for card in hand.cards if card.force == 1)[:MAX_EXCHANGE]


# The weights are tuned to the scores in docs/computer.md.
POLICIES: Mapping[str, Policy] = {
    "stand-pat": Policy(_stand_pat),
    "spares": Policy(all_spares),
    "exact": Policy(_exact),
    "easy": Policy(mixed({_stand_pat: 23, _by_force: 2})),
    "medium": Policy(mixed({all_spares: 4, one_spare: 11, _by_force: 5})),
    "hard": Policy(_exact),
}
FAIR_TEST = POLICIES["spares"]
