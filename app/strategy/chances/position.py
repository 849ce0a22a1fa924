"""A position: the public state as a phase begins, on which the rest of the battle depends.

A `Stage` is the phase, the honours and the British bonus. A `Position` adds both stocks of powder.
A lead is the American total minus the British total.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from app.engine import phases
from app.engine.cards import AMERICAN, BRITISH, SIDES, Side
from app.engine.game import Reveal
from app.engine.phases import DECISIVE_MARGIN, MOMENTUM, PHASES, DeployRules, Honours, Winner
from app.engine.rules import Rules
from app.engine.view import View

# The smallest American lead for each kind of result. The last stands for any lower lead too.
_LEADS = (DECISIVE_MARGIN, 0, 1 - DECISIVE_MARGIN, -DECISIVE_MARGIN)


class Chances(NamedTuple):
    """The chance that each side wins the battle. What is left is the chance of a draw."""

    american: float
    british: float

    @classmethod
    @cache
    def certain(cls, winner: Winner) -> "Chances":
        return cls(float(winner == AMERICAN), float(winner == BRITISH))

    @property
    def draw(self) -> float:
        return max(0, 1 - self.american - self.british)

    def score(self, side: Side) -> float:
        """The number by which choices are ranked: a win counts 1, a draw a half and a loss 0."""
        lead = (self.american - self.british) / 2
        return 0.5 + (lead if side == AMERICAN else -lead)

    def percents(self, side: Side) -> dict[str, int]:
        """A side's `win`, `draw` and `loss`, rounded so that they add up to 100."""
        win, loss = self if side == AMERICAN else reversed(self)
        exact = {"win": 100 * win, "draw": 100 * self.draw, "loss": 100 * loss}
        rounded = {result: int(share) for result, share in exact.items()}
        by_remainder = sorted(exact, key=lambda result: rounded[result] - exact[result])
        for result in by_remainder[: 100 - sum(rounded.values())]:
            rounded[result] += 1
        return rounded


class Stage(NamedTuple):
    """A position without its stocks of powder."""

    phase: int
    honours: Honours
    momentum: int

    @cache  # noqa: B019 (there are only a few stages)
    def results(self) -> list[tuple[int, "Stage | Winner"]]:
        """Each distinct result, with the smallest lead that gives it, greatest lead first."""
        following = {self.after(lead): lead for lead in _LEADS}
        return [(lead, stage) for stage, lead in following.items()]

    @property
    def is_worth_saving(self) -> bool:
        """Whether powder that is kept can still change who wins."""
        branches = PHASES[self.phase]
        goes_on = branches.american.next or branches.british.next
        return bool(goes_on) and not phases.certain_winner(self.phase, self.honours)

    def next_stages(self) -> list["Stage"]:
        return [result for _, result in self.results() if isinstance(result, Stage)]

    def after(self, lead: int) -> "Stage | Winner":
        """The next stage after this lead, or the winner if the battle ends."""
        winner, branch = phases.outcome(self.phase, lead, 0)
        honours = self.honours.after(winner, branch.honour)
        if branch.next is None:
            return honours.leader
        momentum = MOMENTUM.get(self.phase, self.momentum) if PHASES[branch.next].momentum else 0
        return Stage(branch.next, honours, momentum)


FIRST_STAGE = Stage(phases.FIRST_PHASE, Honours(), 0)


class Position(NamedTuple):
    stage: Stage
    stocks: tuple[int, int]  # American, British

    @classmethod
    def of(cls, view: View) -> "Position":
        assert view.phase is not None
        american, british = view.american.deploy_rules, view.british.deploy_rules
        stage = Stage(view.phase, view.honours, momentum=british.bonus)
        return cls(stage, (american.stock or 0, british.stock or 0))

    @classmethod
    def before(cls, reveal: Reveal) -> "Position":
        """The position as the revealed phase began."""
        american, british = reveal.american.deploy_rules, reveal.british.deploy_rules
        stage = Stage(reveal.phase, reveal.honours_before, momentum=british.bonus)
        return cls(stage, (american.stock or 0, british.stock or 0))

    @classmethod
    def after(cls, reveal: Reveal) -> "Position | Chances":
        """The next phase's position or, if the battle is over, its result as chances of 0 or 1."""
        result = cls.before(reveal).stage.after(reveal.american.total - reveal.british.total)
        if not isinstance(result, Stage):
            return Chances.certain(result)
        return cls(result, (reveal.american.stock_left or 0, reveal.british.stock_left or 0))

    def deploy_rules(self, rules: Rules) -> Mapping[Side, DeployRules]:
        return {
            side: rules.deploy_rules(self.stage.phase, side, self.stage.momentum, stock)
            for side, stock in zip(SIDES, self.stocks, strict=True)
        }
