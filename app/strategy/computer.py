"""The computer's policies. Each sees a View, as a player would, and chooses cards to exchange."""

from collections.abc import Callable, Mapping
from random import Random

from app.engine.cards import MAX_EXCHANGE, Cards
from app.engine.game import Hand, Move
from app.engine.line_up import spares
from app.engine.view import View

from . import odds

Policy = Callable[[View, Hand, Random], Cards]


def _stand_pat(view: View, hand: Hand, chance: Random) -> Cards:
    return ()


def _spares(view: View, hand: Hand, chance: Random) -> Cards:
    return spares(hand.cards, hand.terms)


def _exact(view: View, hand: Hand, chance: Random) -> Cards:
    return odds.best_exchange(odds.means(view))


def _timid(view: View, hand: Hand, chance: Random) -> Cards:
    """Sees one spare, and overlooks the others."""
    return spares(hand.cards, hand.terms)[:1]


def _by_force(view: View, hand: Hand, chance: Random) -> Cards:
    """Throws out the 1s, even those that count, and keeps stronger spares."""
    return tuple(card for card in hand.cards if card.force == 1)[:MAX_EXCHANGE]


def _mixed(habits: Mapping[Policy, int]) -> Policy:
    def policy(view: View, hand: Hand, chance: Random) -> Cards:
        (habit,) = chance.choices(list(habits), list(habits.values()))
        return habit(view, hand, chance)

    return policy


# The weights are tuned to the scores in docs/computer.md.
POLICIES: Mapping[str, Policy] = {
    "stand-pat": _stand_pat,
    "spares": _spares,
    "exact": _exact,
    "easy": _mixed({_stand_pat: 23, _by_force: 2}),
    "medium": _mixed({_spares: 4, _timid: 11, _by_force: 5}),
    "hard": _exact,
}


def choose(view: View, policy: str, chance: Random) -> Move:
    """The move that is due. Every policy deploys its strongest line-up."""
    side, hand = view.side, view.hand
    assert side is not None and hand is not None
    if hand.step == "exchange":
        return Move(side, "exchange", _ids(POLICIES[policy](view, hand, chance)))
    return Move(side, "deploy", _ids(view.rules.strongest(hand.cards, hand.terms)))


def _ids(cards: Cards) -> tuple[str, ...]:
    return tuple(card.id for card in cards)
