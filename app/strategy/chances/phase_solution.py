"""One phase, solved: how often good players choose each spend, and what a line-up is worth.

Both sides choose at once, so no single spend is best: a predictable player would be exploited.
The solution is what game theory calls a mixed strategy, or a mix for short: the probability with
which a side follows each plan. A plan is a spend of powder, together with the force that it buys.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import erfc, exp, sqrt
from operator import add, mul, sub
from typing import NamedTuple

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.phases import DeployRules
from app.engine.rules import Rules

from .position import Chances, Position, Stage
from .profile import MOST_SPENT, Profile, Profiles, Strength

# The softmax temperature: a plan that scores this much less than another is played e times less.
TEMPERATURE = 0.0125
# The share of its old estimates that a side keeps in each round. With less, the mixes oscillate.
_SMOOTHING = 0.65
# The answer is the mean of the last few rounds, which evens out any oscillation that is left.
_ROUNDS, _ROUNDS_AVERAGED = 8, 3

# The probability of each of a side's plans.
Shares = list[float]
# For each group of hands in a profile, the indexes of the plans open to it.
PlansByGroup = list[list[int]]
# Rows of numbers, each with a column for every plan of the enemy.
Matrix = list[list[float]]
# Looks up the chances at a later position.
Ahead = Callable[[Position], Chances]


class Plan(NamedTuple):
    """A spend, and the force that it buys."""

    spend: int
    strength: Strength


class Mix(NamedTuple):
    """A side's plans, in columns, and the probability of each."""

    shares: Shares
    spends: tuple[int, ...]
    strengths: tuple[Strength, ...]


class _Step(NamedTuple):
    """What a result adds to each side's chance, against each of the enemy's plans."""

    american: tuple[float, ...]
    british: tuple[float, ...]


class PhaseSolution:
    """One position, solved. `ahead` gives the chances at any position that it can lead to.

    A phase has a few possible results, each of which takes some lead by the Americans. So the
    battle's chances are a sum of steps: the chances after the Americans' worst result, plus what
    each better result adds, times the odds of reaching its lead.
    """

    def __init__(self, position: Position, rules: Rules, profiles: Profiles, ahead: Ahead) -> None:
        deploy_rules, results = position.deploy_rules(rules), position.stage.results()[::-1]
        self._bonus = deploy_rules[AMERICAN].bonus - deploy_rules[BRITISH].bonus
        self._leads = [lead for lead, _ in results[1:]]
        self._results = [result for _, result in results]
        self._stocks, self._ahead = position.stocks, ahead
        self._known_steps: dict[tuple[Side, int, tuple[int, ...]], list[_Step]] = {}
        self._after: dict[tuple[Side, Plan], Chances] = {}

        # In this method, "ours" are the American plans and "theirs" the British.
        (ours, our_groups), (theirs, their_groups) = (
            _plans(profiles[side], _spends(deploy_rules[side], position.stage)) for side in SIDES
        )
        our_shares, their_shares = _equilibrium(
            self._scores(ours, theirs), our_groups, their_groups
        )
        self._mixes: dict[Side, Mix] = {
            AMERICAN: Mix(our_shares, *zip(*ours, strict=True)),
            BRITISH: Mix(their_shares, *zip(*theirs, strict=True)),
        }

    def chances(self) -> Chances:
        """The chances as the phase begins."""
        shares, *plans = self._mixes[AMERICAN]
        american, british = zip(
            *[self.after(AMERICAN, plan) for plan in map(Plan, *plans)], strict=True
        )
        return Chances(_dot(shares, american), _dot(shares, british))

    def after(self, side: Side, plan: Plan) -> Chances:
        """The chances once one side has chosen, while the other's choice is still unknown."""
        if (side, plan) not in self._after:
            self._after[side, plan] = self.against(side, plan, self._mixes[ENEMY[side]])
        return self._after[side, plan]

    def against(self, side: Side, plan: Plan, enemy: Mix) -> Chances:
        """The chances if a side follows `plan`, and its enemy plays the given mix."""
        worst, *steps = self._steps(side, plan.spend, enemy.spends)
        american, british = _dot(enemy.shares, worst.american), _dot(enemy.shares, worst.british)
        for lead, step in zip(self._leads, steps, strict=True):
            odds = _lead_row(side, plan.strength, enemy.strengths, self._bonus - lead)
            weights = list(map(mul, enemy.shares, odds))
            american += _dot(weights, step.american)
            british += _dot(weights, step.british)
        return Chances(american, british)

    def wins(self, side: Side, plan: Plan) -> float:
        """The chance that a side wins the phase, by any margin."""
        enemy = self._mixes[ENEMY[side]]
        american = _dot(enemy.shares, _lead_row(side, plan.strength, enemy.strengths, self._bonus))
        return american if side == AMERICAN else 1 - american

    def _scores(self, ours: list[Plan], theirs: list[Plan]) -> Matrix:
        """The American `Chances.score` for each pair of plans."""
        their_spends, their_strengths = zip(*theirs, strict=True)
        by_spend = {}
        for spend in {plan.spend for plan in ours}:
            worst, *steps = [
                [(american - british) / 2 for american, british in zip(*step, strict=True)]
                for step in self._steps(AMERICAN, spend, their_spends)
            ]
            by_spend[spend] = [0.5 + score for score in worst], steps
        scores = []
        for spend, strength in ours:
            row, steps = by_spend[spend]
            for lead, step in zip(self._leads, steps, strict=True):
                odds = _lead_row(AMERICAN, strength, their_strengths, self._bonus - lead)
                row = list(map(add, row, map(mul, odds, step)))
            scores.append(row)
        return scores

    def _steps(self, side: Side, spend: int, enemy_spends: tuple[int, ...]) -> list[_Step]:
        """The step for each result, from the Americans' worst, if a side spends this much."""
        if steps := self._known_steps.get((side, spend, enemy_spends)):
            return steps
        american, british = self._stocks
        stocks = {
            other: (american - spend, british - other)
            if side == AMERICAN
            else (american - other, british - spend)
            for other in set(enemy_spends)
        }
        ends = []
        for result in self._results:
            found = {
                other: self._ahead(Position(result, left))
                if isinstance(result, Stage)
                else Chances.certain(result)
                for other, left in stocks.items()
            }
            ends.append(_Step(*zip(*[found[other] for other in enemy_spends], strict=True)))
        steps = self._known_steps[side, spend, enemy_spends] = ends[:1] + [
            _Step(*[tuple(map(sub, *pair)) for pair in zip(better, worse, strict=True)])
            for worse, better in pairwise(ends)
        ]
        return steps


def _spends(deploy_rules: DeployRules, stage: Stage) -> range:
    """The spends worth considering. With nothing to save for, that is only the largest."""
    most = min(deploy_rules.stock or 0, MOST_SPENT) if deploy_rules.priced else 0
    return range(0 if stage.is_worth_saving else most, most + 1)


@lru_cache(maxsize=32)  # A book asks again at every stock of the enemy's.
def _plans(profile: Profile, spends: range) -> tuple[list[Plan], PlansByGroup]:
    """A side's distinct plans, and which of them are open to each group of hands."""
    indexes: dict[Plan, int] = {}
    groups = []
    for group in profile:
        # Skip a spend that is sure to buy no more force than the one below it.
        plans = [
            Plan(spend, group[spend])
            for spend in spends
            if spend == spends[0] or group[spend].variance or group[spend] != group[spend - 1]
        ]
        groups.append([indexes.setdefault(plan, len(indexes)) for plan in plans])
    return list(indexes), groups


def _equilibrium(
    scores: Matrix, row_groups: PlansByGroup, column_groups: PlansByGroup
) -> tuple[Shares, Shares]:
    """How often each row and each column is played, where rows want a high score and columns a low.

    The sides take turns. Each estimates what its choices score against the other's last mix, and
    plays the better ones more often. The result is known as a quantal response equilibrium.
    """
    column_scores = [[1 - score for score in column] for column in zip(*scores, strict=True)]
    row_estimates, column_estimates = [0.0] * len(scores), [0.0] * len(column_scores)
    rows: list[Shares] = []
    columns = [_softmax(column_estimates, column_groups)]
    has_a_choice = any(group[1:] for group in row_groups + column_groups)
    for _ in range(_ROUNDS if has_a_choice else 1):
        row_estimates = _updated(row_estimates, scores, columns[-1])
        rows.append(_softmax(row_estimates, row_groups))
        column_estimates = _updated(column_estimates, column_scores, rows[-1])
        columns.append(_softmax(column_estimates, column_groups))
    return _average(rows[-_ROUNDS_AVERAGED:]), _average(columns[-_ROUNDS_AVERAGED:])


def _updated(estimates: list[float], scores: Matrix, enemy: Shares) -> list[float]:
    """Move each plan's estimate towards its score against the enemy's latest mix."""
    return [
        _SMOOTHING * estimate + (1 - _SMOOTHING) * sum(map(mul, row, enemy))
        for estimate, row in zip(estimates, scores, strict=True)
    ]


def _softmax(estimates: list[float], groups: PlansByGroup) -> Shares:
    """Turn estimated scores into a mix. Each group of hands is equally likely to be dealt."""
    # An estimate is at most 1, so a weight is far from overflowing.
    weights = [exp(estimate / TEMPERATURE) for estimate in estimates]
    mix = [0.0] * len(weights)
    for group in groups:
        total = len(groups) * sum([weights[index] for index in group])
        for index in group:
            mix[index] += weights[index] / total
    return mix


def _average(rounds: Sequence[Shares]) -> Shares:
    return [sum(shares) / len(shares) for shares in zip(*rounds, strict=True)]


def not_behind(american: Strength, british: Strength, bonus: int) -> float:
    """The chance that the American force, with a bonus, is at least the British force.

    Uncertain forces are taken to be normally distributed. The half point is added because real
    ones are integers, and a tie counts.
    """
    gap = american.mean + bonus - british.mean + 0.5
    spread = sqrt(2 * (american.variance + british.variance))
    return erfc(-gap / spread) / 2 if spread else float(gap > 0)


@lru_cache(maxsize=1024)
def _lead_row(side: Side, own: Strength, enemy: tuple[Strength, ...], bonus: int) -> list[float]:
    """`not_behind` against each of the enemy's plans. Many positions of a stage share it."""
    if side == AMERICAN:
        return [not_behind(own, british, bonus) for british in enemy]
    return [not_behind(american, own, bonus) for american in enemy]


def _dot(these: Sequence[float], those: Sequence[float]) -> float:
    total: float = sum(map(mul, these, those))
    return total
