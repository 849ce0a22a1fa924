"""The goal and the stakes in words, for one side's player or, with no side, for an onlooker."""

from typing import NamedTuple

from app.engine.cards import AMERICAN, ENEMY, Side
from app.engine.phases import LEVELS, PHASES, Honours, certain_winner
from app.engine.stakes import Stake, stakes

from .language import Language, say


class Row(NamedTuple):
    side: str  # It has this side's colour.
    condition: str
    honours: Honours
    effect: str


def goal(language: Language, phase: int, honours: Honours, viewer: Side | None) -> str:
    """What the side behind still needs or, once the winner is certain, which stars are left."""
    router, leader = PHASES[phase].router, honours.leader
    if leader != "draw" and certain_winner(phase, honours):
        left = LEVELS[leader]["total"] - honours.stars(leader)
        return say(language, "goal-certain", side=leader, left=left, phase=phase)
    if honours == Honours():
        return say(language, f"goal-{phase}", side=viewer)
    behind = router or (None if leader == "draw" else ENEMY[leader])
    return say(language, "needs" if behind else "needs-any", phase=phase, side=behind)


def effect(language: Language, following: int | None, honours: Honours, viewer: Side | None) -> str:
    """The phase that comes next or, if none does, the result that these honours give."""
    if following is None:
        key = "effect-rout" if "total" in honours else "effect-end"
        return say(language, key, who=_who(honours.leader, viewer), side=honours.leader)
    words = say(language, "effect-next", phase=say(language, f"phase-{following}"))
    if router := PHASES[following].router:
        return say(language, "effect-chance", next=words, who=_who(router, viewer), side=router)
    return words


def rows(language: Language, phase: int, honours: Honours, viewer: Side | None) -> list[Row]:
    """The viewer's win comes first, and a result that lacks the margin last."""
    first, found = viewer or AMERICAN, []
    for stake in sorted(stakes(phase, honours), key=lambda one: (not one.side, one.side != first)):
        if stake.next is None and certain_winner(phase, honours):
            words = say(language, "effect-same" if stake.honours == honours else "effect-stars")
        else:
            words = effect(language, stake.next, stake.honours, viewer)
        condition = _condition(language, stake, viewer)
        found.append(Row(stake.side or "neither", condition, stake.honours, words))
    return found


def _who(side: str, viewer: Side | None) -> str:
    return side if viewer is None or side == "draw" else "you" if side == viewer else "they"


def _condition(language: Language, stake: Stake, viewer: Side | None) -> str:
    if stake.side is None:
        return say(language, "stake-else")
    key = "stake-side" if viewer is None else "stake-win" if stake.side == viewer else "stake-lose"
    words = say(language, key, side=stake.side)
    if stake.margin:
        return say(language, "stake-margin", stake=words, margin=stake.margin)
    return say(language, "stake-tie", stake=words, whose=key) if stake.side == AMERICAN else words
