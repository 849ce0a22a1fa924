"""The ten phases, the honours, what is at stake in each phase, and who wins the battle."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from .cards import AMERICAN, BRITISH, SIDES, CardType, Side

Honour = Literal["minor_moral", "moral", "major_moral", "strategic", "total"]
Winner = Side | Literal["draw"]

# An honour's level is shown as that many stars.
LEVELS: Mapping[Side, Mapping[Honour | None, int]] = {
    AMERICAN: {None: 0, "minor_moral": 1, "moral": 2, "major_moral": 3, "strategic": 3, "total": 4},
    BRITISH: {None: 0, "strategic": 2, "total": 4},
}
DECISIVE_MARGIN = 4
END = None  # as a next phase: the battle is over


class Branch(NamedTuple):
    """What a win leads to. A win by less than `margin` ends the battle instead."""

    next: int | None
    honour: Honour | None = None
    margin: int = 0


class Phase(NamedTuple):
    """One row of the rules' table: what each side's win leads to, and the phase's modifiers."""

    american: Branch
    british: Branch
    american_bonus: int = 0
    momentum: bool = False
    bombardment: bool = False
    attacker: Side = BRITISH

    def branch(self, winner: Side) -> Branch:
        return self.american if winner == AMERICAN else self.british

    @property
    def rout_side(self) -> Side | None:
        """The side that can win this phase by a rout. Such a phase is always the last."""
        return self.attacker if self.branch(self.attacker).honour == "total" else None


_STOP = Branch(END)
_HILL_TAKEN = Branch(5, "strategic")
_ROUT = Branch(END, "total", DECISIVE_MARGIN)

FIRST_PHASE = 1
ATTACKS = (2, 3, 4)
PHASES: Mapping[int, Phase] = {
    # number: Phase(the American wins, the British win, modifiers)
    1: Phase(Branch(2), Branch(END, "strategic"), american_bonus=5, bombardment=True),
    2: Phase(Branch(3, "minor_moral"), _HILL_TAKEN, american_bonus=3),
    3: Phase(Branch(4, "moral"), _HILL_TAKEN, american_bonus=1),
    4: Phase(Branch(8, "major_moral"), _HILL_TAKEN),
    5: Phase(Branch(7, margin=DECISIVE_MARGIN), Branch(6, margin=DECISIVE_MARGIN), momentum=True),
    6: Phase(_STOP, _ROUT, momentum=True),
    7: Phase(_ROUT, _STOP, attacker=AMERICAN),
    8: Phase(Branch(10, "strategic"), Branch(9)),
    9: Phase(Branch(8), _HILL_TAKEN),
    10: Phase(Branch(7), _STOP, attacker=AMERICAN),
}
# The British bonus in phases with `momentum`, by the phase in which they took the hill.
MOMENTUM: Mapping[int, int] = {2: 3, 3: 1}


class Honours(NamedTuple):
    """The honour that each side holds. The side whose honour has more stars wins the battle."""

    american: Honour | None = None
    british: Honour | None = None

    def after(self, winner: Side, honour: Honour | None) -> "Honours":
        """The honours once a phase's winner has gained `honour`, which replaces their old one."""
        if honour is None:
            return self
        if winner == AMERICAN:
            return Honours(honour, self.british)
        return Honours(self.american, honour)

    def stars(self, side: Side) -> int:
        return LEVELS[side][self.american if side == AMERICAN else self.british]

    @property
    def all_stars(self) -> tuple[int, int]:
        return self.stars(AMERICAN), self.stars(BRITISH)

    @property
    def ending(self) -> str:
        """The name of the ending that these honours make, such as "moral-strategic"."""
        return f"{self.american or 'none'}-{self.british or 'none'}"

    @property
    def leader(self) -> Winner:
        """Who would win if the battle ended now."""
        lead = self.stars(AMERICAN) - self.stars(BRITISH)
        return AMERICAN if lead > 0 else BRITISH if lead < 0 else "draw"


class DeployRules(NamedTuple):
    """How one side deploys in one phase."""

    bonus: int
    barred: CardType | None = None  # a type that may not be deployed
    unlimited: CardType | None = None  # a type of which any number may be deployed
    # The rest apply only under Powder.
    stock: int | None = None  # the side's powder as the phase began
    priced: bool = False  # whether this phase's line-up costs powder
    last: bool = False  # whether simple strategies stop saving powder for later phases


@cache
def deploy_rules(phase: int, side: Side, momentum: int) -> DeployRules:
    if side == AMERICAN:
        return DeployRules(PHASES[phase].american_bonus)
    if PHASES[phase].bombardment:
        return DeployRules(0, barred="attack", unlimited="shoot")
    return DeployRules(momentum if PHASES[phase].momentum else 0)


def outcome(phase: int, american: int, british: int) -> tuple[Side, Branch]:
    """Who wins a phase with these totals, and what comes of it."""
    winner: Side = AMERICAN if american >= british else BRITISH
    branch = PHASES[phase].branch(winner)
    return winner, branch if abs(american - british) >= branch.margin else _STOP


@cache
def endings(phase: int, honours: Honours) -> frozenset[Honours]:
    """Every way the battle can still end, from the start of this phase."""
    to_visit: list[tuple[int | None, Honours]] = [(phase, honours)]
    found = set(to_visit)
    while to_visit:
        next_phase, honours_then = to_visit.pop()
        if next_phase is None:
            continue
        # One pair of totals for each kind of result: a decisive or a narrow win for either side.
        for totals in ((DECISIVE_MARGIN, 0), (1, 0), (0, 1), (0, DECISIVE_MARGIN)):
            winner, branch = outcome(next_phase, *totals)
            state = branch.next, honours_then.after(winner, branch.honour)
            if state not in found:
                found.add(state)
                to_visit.append(state)
    return frozenset(honours_then for next_phase, honours_then in found if next_phase is None)


# All eleven, from the Americans' best to their worst.
ENDINGS = sorted(
    endings(FIRST_PHASE, Honours()), key=lambda end: (end.stars(BRITISH), -end.stars(AMERICAN))
)


@cache
def certain_winner(phase: int, honours: Honours) -> Winner | None:
    """The battle's winner if every remaining ending has the same one, and otherwise None."""
    winners = {ending.leader for ending in endings(phase, honours)}
    return winners.pop() if len(winners) == 1 else None


class Stake(NamedTuple):
    """One possible result of a phase. `side` is None if nobody wins by the margin needed."""

    side: Side | None
    margin: int
    honours: Honours  # what both sides would hold afterwards
    next: int | None


def stakes(phase: int, honours: Honours) -> list[Stake]:
    """The possible results of a phase, for telling players what they are playing for."""
    branches = {side: PHASES[phase].branch(side) for side in SIDES}
    needs_margin = any(branch.margin for branch in branches.values())
    found = [
        Stake(side, branch.margin, honours.after(side, branch.honour), branch.next)
        for side, branch in branches.items()
        if branch.margin or not needs_margin
    ]
    return [*found, Stake(None, 0, honours, END)] if needs_margin else found
