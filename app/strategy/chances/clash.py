"""One phase as a contest of spends: how good players mix them, and what a line-up is worth."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import erfc, sqrt
from typing import NamedTuple

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.phases import Terms
from app.engine.rules import Rules

from .mix import mixes
from .position import Chances, Position, Stage
from .profile import MOST_SPENT, Profile, Strength

_RARE = 1e-4
# Piles run on from phase to phase, so a side that has just won has used up some good cards.
# By phase, what that does to the American lead, in spreads; from classic games of `hard`.
_WEAR = {4: -0.18, 5: 0.4, 6: 0.95, 7: -0.47, 8: -0.16, 9: 0.3, 10: -0.36}
# Where line-ups are paid for, wear also changes what is worth spending. So there it is the share
# of force that American and British hands gain, fitted to games of `hard`.
_PRICED_WEAR = {3: (-0.005, 0.028), 5: (0.017, -0.028), 6: (0.026, -0.037), 7: (-0.004, 0.008)}


class Plan(NamedTuple):
    """A spend, and the force that it buys."""

    spend: int
    strength: Strength


class Clash:
    """`ahead` gives the chances at any position that this phase can lead to."""

    def __init__(
        self,
        position: Position,
        rules: Rules,
        profiles: Mapping[Side, Profile],
        ahead: Callable[[Position], Chances],
    ) -> None:
        terms, results = position.terms(rules), position.stage.results()
        self._bonus = terms[AMERICAN].bonus - terms[BRITISH].bonus
        priced = terms[AMERICAN].priced
        self._wear = 0 if priced else _WEAR.get(position.stage.phase, 0)
        gains = dict(zip(SIDES, _gains(position.stage) if priced else (0, 0), strict=True))
        self._leads = [lead for lead, _ in results[:-1]]
        self._results = [result for _, result in results]
        self._stocks, self._ahead = position.stocks, ahead
        plans = {side: _plans(profiles[side], terms[side], gains[side]) for side in SIDES}
        self._mixes = self._solve(plans)

    def chances(self) -> Chances:
        """As the phase begins."""
        return _blend(
            [(share, self.after(AMERICAN, plan)) for share, plan in self._mixes[AMERICAN]]
        )

    def usual_plans(self, side: Side) -> list[tuple[float, Plan]]:
        """The plans of good play before the deal, each with its share."""
        return self._mixes[side]

    def after(self, side: Side, plan: Plan) -> Chances:
        """Once one side has chosen, and the other is still unknown."""
        return _blend(
            [
                (share * odds, chances)
                for share, pair in self._meetings(side, plan)
                for odds, chances in zip(
                    self._odds(*pair), self._following(pair[0].spend, pair[1].spend), strict=True
                )
            ]
        )

    def leads_by(self, side: Side, plan: Plan, margin: int) -> float:
        """The chance that a side's total is at least `margin` above the enemy's."""
        lead = margin if side == AMERICAN else 1 - margin
        chance = sum(
            share * self._leads_by(lead, *pair) for share, pair in self._meetings(side, plan)
        )
        return chance if side == AMERICAN else 1 - chance

    def _meetings(self, side: Side, plan: Plan) -> list[tuple[float, tuple[Plan, Plan]]]:
        return [
            (share, (plan, enemy) if side == AMERICAN else (enemy, plan))
            for share, enemy in self._mixes[ENEMY[side]]
        ]

    def _solve(self, plans: Mapping[Side, list[Plan]]) -> dict[Side, list[tuple[float, Plan]]]:
        spends = [{plan.spend for plan in plans[side]} for side in SIDES]
        following = {
            (ours, theirs): [chances.score(AMERICAN) for chances in self._following(ours, theirs)]
            for ours in spends[0]
            for theirs in spends[1]
        }

        def score(american: Plan, british: Plan) -> float:
            scores = following[american.spend, british.spend]
            total = scores[-1]
            for place, lead in enumerate(self._leads):
                total += self._leads_by(lead, american, british) * (
                    scores[place] - scores[place + 1]
                )
            return total

        table = [[score(ours, theirs) for theirs in plans[BRITISH]] for ours in plans[AMERICAN]]
        solved = {}
        for side, mix in zip(SIDES, mixes(table), strict=True):
            usual = [
                (share, plan) for share, plan in zip(mix, plans[side], strict=True) if share > _RARE
            ]
            whole = sum(share for share, _ in usual)
            solved[side] = [(share / whole, plan) for share, plan in usual]
        return solved

    def _leads_by(self, lead: int, american: Plan, british: Plan) -> float:
        """The chance of at least this American lead, with totals taken as normal."""
        gap = american.strength.mean - british.strength.mean + self._bonus - lead + 0.5
        spread = sqrt(american.strength.variance + british.strength.variance)
        return erfc(-(gap / spread + self._wear) / sqrt(2)) / 2

    def _odds(self, american: Plan, british: Plan) -> list[float]:
        at_least = [0, *(self._leads_by(lead, american, british) for lead in self._leads), 1]
        return [more - less for less, more in pairwise(at_least)]

    def _following(self, american: int, british: int) -> list[Chances]:
        stocks = self._stocks[0] - american, self._stocks[1] - british
        return [
            self._ahead(Position(result, stocks))
            if isinstance(result, Stage)
            else Chances.certain(result)
            for result in self._results
        ]


def _gains(stage: Stage) -> tuple[float, float]:
    # By the time that three attacks have been beaten off, the piles have been shuffled anew.
    shuffled = stage.honours.american == "major_moral"
    return (0, 0) if shuffled else _PRICED_WEAR.get(stage.phase, (0, 0))


def _plans(profile: Profile, terms: Terms, gain: float) -> list[Plan]:
    most = min(terms.stock or 0, MOST_SPENT) if terms.priced else 0
    spends = [most] if terms.last else range(most + 1)
    return [
        Plan(spend, Strength(third[spend].mean * (1 + gain), third[spend].variance))
        for third in profile
        for spend in spends
    ]


def _blend(parts: Sequence[tuple[float, Chances]]) -> Chances:
    return Chances(
        sum(share * chances.american for share, chances in parts),
        sum(share * chances.british for share, chances in parts),
    )
