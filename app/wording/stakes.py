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
        left, who = LEVELS[leader]["total"] - honours.stars(leader), _who(leader, viewer)
        return say(language, "goal-certain", who=who, side=leader, left=left, phase=phase)
    if honours == Honours():
        return say(language, f"goal-{phase}", side=viewer)
    behind = router or (None if leader == "draw" else ENEMY[leader])
    return say(language, "needs" if behind else "needs-any", phase=phase, side=behind)


def effect(language: Language, following: int | None, honours: Honours, viewer: Side | None) -> str:
    """The phase that comes next or, if none does, the result that these honours give."""
    if following is None:
        key = "effect-rout" if "total" in honours else "effect-end"
        return say(language, key, who=_who(honours.leader, viewer), side=honours.leader)
    words = _next(language, following)
    if router := PHASES[following].router:
        return say(language, "effect-chance", next=words, who=_who(router, viewer), side=router)
    return words


def rows(language: Language, phase: int, honours: Honours, viewer: Side | None) -> list[Row]:
    """The viewer's win comes first, and a result that lacks the margin last."""
    first, is_certain = viewer or AMERICAN, certain_winner(phase, honours)

    def words(stake: Stake) -> str:
        if stake.next is None and is_certain:
            return say(language, "effect-same" if stake.honours == honours else "effect-stars")
        if stake.next and not is_certain and (winner := certain_winner(stake.next, stake.honours)):
            facts = {"next": _next(language, stake.next), "who": _who(winner, viewer)}
            return say(language, "effect-sure", side=winner, **facts)
        return effect(language, stake.next, stake.honours, viewer)

    return [
        Row(one.side or "neither", _condition(language, one, viewer), one.honours, words(one))
        for one in sorted(stakes(phase, honours), key=lambda one: (not one.side, one.side != first))
    ]


def _next(language: Language, phase: int) -> str:
    return say(language, "effect-next", phase=say(language, f"phase-{phase}"))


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
