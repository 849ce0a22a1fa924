"""What is at stake in a phase: where each of its results would leave the battle."""

from functools import cache
from typing import Literal, NamedTuple

from .cards import ENEMY, SIDES, Side
from .phases import END, PHASES, Branch, Honour, Honours, Winner, endings


class Prospect(NamedTuple):
    """Where a battle stands, by the rules alone. A rout is a Total Victory for either side.

    certain      `winner` is the result, whatever is played.
    barring-rout `winner` is the result unless there is a rout.
    last-chance  The next phase is the last, and `winner` wins the battle only by a rout in it.
    no-worse     `winner` wins or draws unless there is a rout.
    open         Either side can still win without a rout.
    """

    kind: Literal["certain", "barring-rout", "last-chance", "no-worse", "open"]
    winner: Winner | None = None


class Stake(NamedTuple):
    """One result of a phase. With no `side`, it is any result that lacks the margin needed."""

    side: Side | None
    margin: int
    honour: Honour | None
    next: int | None
    prospect: Prospect


@cache
def prospect(phase: int | None, honours: Honours) -> Prospect:
    """As this phase begins, or when the battle is over."""
    if phase is None:
        return Prospect("certain", honours.leader)
    possible = endings(phase, honours)
    winners = {ending.leader for ending in possible}
    if len(winners) == 1:
        return Prospect("certain", winners.pop())
    for side in SIDES:
        if PHASES[phase].branch(side).honour == "total":
            return Prospect("last-chance", side)
    without_rout = {ending.leader for ending in possible if "total" not in ending}
    if len(without_rout) == 1:
        return Prospect("barring-rout", without_rout.pop())
    for side in SIDES:
        if ENEMY[side] not in without_rout:
            return Prospect("no-worse", side)
    return Prospect("open")


@cache
def stakes(phase: int, honours: Honours) -> tuple[Stake, ...]:
    branches = {side: PHASES[phase].branch(side) for side in SIDES}
    needs_margin = any(branch.margin for branch in branches.values())
    found = [
        _stake(side, branch, honours.after(side, branch.honour))
        for side, branch in branches.items()
        if branch.margin or not needs_margin
    ]
    return (*found, _stake(None, Branch(END), honours)) if needs_margin else tuple(found)


def _stake(side: Side | None, branch: Branch, honours: Honours) -> Stake:
    return Stake(side, branch.margin, branch.honour, branch.next, prospect(branch.next, honours))
