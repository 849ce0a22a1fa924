"""The computer's move."""

from random import Random

from app.engine.game import Move
from app.engine.view import View

from .policy import Policy


def choose(view: View, policy: Policy, chance: Random) -> Move:
    side, hand = view.side, view.hand
    assert side is not None and hand is not None and hand.step != "deployed"
    habit = policy.exchange if hand.step == "exchange" else policy.deploy
    return Move(side, hand.step, tuple(card.id for card in habit(view, hand, chance)))
