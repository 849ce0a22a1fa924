"""What is at stake in a phase: where each of its results would leave the battle."""

from typing import NamedTuple

from .cards import SIDES, Side
from .phases import END, PHASES, Honours


class Stake(NamedTuple):
    """One result of a phase. With no `side`, it is any result that lacks the margin needed."""

    side: Side | None
    margin: int
    honours: Honours  # Those that both sides then hold.
    next: int | None


def stakes(phase: int, honours: Honours) -> list[Stake]:
    branches = {side: PHASES[phase].branch(side) for side in SIDES}
    needs_margin = any(branch.margin for branch in branches.values())
    found = [
        Stake(side, branch.margin, honours.after(side, branch.honour), branch.next)
        for side, branch in branches.items()
        if branch.margin or not needs_margin
    ]
    return [*found, Stake(None, 0, honours, END)] if needs_margin else found
