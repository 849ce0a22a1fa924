"""The one-line tips in a room's first Powder game, each shown at the moment when it matters."""

from app.engine.phases import FIRST_PHASE, PHASES
from app.engine.view import View


def lesson_for(view: View) -> str | None:
    """The message's key."""
    hand = view.hand
    if view.phase is None or hand is None or hand.terms.stock is None:
        return None
    if view.phase == FIRST_PHASE:
        return "lesson-free" if hand.step == "deploy" else None
    if hand.step != "deploy":
        return "lesson-stock" if view.turn == 2 else None
    if hand.terms.stock == 0:
        return None
    if hand.terms.last:
        return "lesson-last" if PHASES[view.phase].router else "lesson-counterattack"
    return f"lesson-{view.side}" if view.turn == 2 else None
