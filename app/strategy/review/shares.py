"""Chances as a review prints them: what can still happen is never 0%, and only the certain 100%."""

from typing import Literal, NamedTuple

from app.engine.cards import AMERICAN, BRITISH
from app.engine.phases import Honours, Winner, endings
from app.strategy.chances.position import Chances


class Share(NamedTuple):
    winner: Winner
    percent: int
    bound: Literal["under", "over"] | None = None


def shares(chances: Chances, phase: int | None, honours: Honours) -> list[Share]:
    """Each result that the rules still allow as this phase begins, from the Americans' best."""
    possible = {ending.leader for ending in (endings(phase, honours) if phase else [honours])}
    if len(possible) == 1:
        return [Share(possible.pop(), 100)]
    whole = chances.percents(AMERICAN)
    percents: dict[Winner, int] = {
        AMERICAN: whole["win"],
        "draw": whole["draw"],
        BRITISH: whole["loss"],
    }
    return [_uncertain(winner, percents[winner]) for winner in percents if winner in possible]


def _uncertain(winner: Winner, percent: int) -> Share:
    if percent == 0:
        return Share(winner, 1, "under")
    return Share(winner, 99, "over") if percent == 100 else Share(winner, percent)
