"""The one line that a first game under rules with a stock teaches, at the moment it matters."""

from app.engine.phases import FIRST_PHASE
from app.engine.view import View


def lesson_for(view: View) -> str | None:
    """The message's key."""
    hand = view.hand
    if hand is None or hand.terms.stock is None:
        return None
    if view.phase == FIRST_PHASE:
        return "lesson-free" if hand.step == "deploy" else None
    if hand.step != "deploy":
        return "lesson-stock" if view.turn == 2 else None
    if hand.terms.stock == 0:
        return "lesson-dry"
    if hand.terms.last:
        return "lesson-last"
    if view.turn == 2:
        return f"lesson-{view.side}"
    return "lesson-watch" if view.turn == 3 else None
