"""The computer's move."""

from random import Random

from app.engine.game import Move
from app.engine.view import View

from .policy import Policy


def choose(view: View, policy: Policy, rng: Random) -> Move:
    side, hand = view.side, view.hand
    assert side is not None and hand is not None and hand.step != "deployed"
    chooser = policy.exchange if hand.step == "exchange" else policy.deploy
    return Move(side, hand.step, tuple(card.id for card in chooser(view, hand, rng)))
