"""One phase, solved: how often good players choose each spend, and what a line-up is worth.

Both sides choose at once, so no single spend is best: a predictable player would be exploited.
The solution is what game theory calls a mixed strategy, or a mix for short: the probability with
which a side follows each plan. A plan is a spend of powder, together with the force that it buys.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import erfc, exp, sqrt
from operator import mul
from typing import NamedTuple

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.phases import DeployRules
from app.engine.rules import Rules

from .position import Chances, Position, Stage
from .profile import MOST_SPENT, Profile, Profiles, Strength

# The softmax temperature: a plan that scores this much less than another is played e times less.
TEMPERATURE = 0.0125
# The share of its old estimates that a side keeps in each round. With less, the mixes oscillate.
_SMOOTHING = 0.75
# The answer is the mean of the last few rounds, which evens out any oscillation that is left.
_ROUNDS, _ROUNDS_AVERAGED = 12, 4
# A plan with a lower probability than this is dropped, to save work.
_RARE = 1e-4

# The probability of each of a side's plans.
Mix = list[float]
# For each group of hands in a profile, the indexes of the plans open to it.
PlansByGroup = list[list[int]]
# A number for each American plan (the rows) against each British plan (the columns).
Matrix = list[list[float]]
# Looks up the chances at a later position.
Ahead = Callable[[Position], Chances]


class Plan(NamedTuple):
    """A spend, and the force that it buys."""

    spend: int
    strength: Strength


# Plans, each with its probability.
WeightedPlans = list[tuple[float, Plan]]


class PhaseSolution:
    """One position, solved. `ahead` gives the chances at any position that it can lead to."""

    def __init__(self, position: Position, rules: Rules, profiles: Profiles, ahead: Ahead) -> None:
        deploy_rules, results = position.deploy_rules(rules), position.stage.results()
        self._bonus = deploy_rules[AMERICAN].bonus - deploy_rules[BRITISH].bonus
        self._leads = [lead for lead, _ in results[:-1]]
        self._results = [result for _, result in results]
        self._stocks, self._ahead = position.stocks, ahead
        self._mixes: dict[Side, WeightedPlans] = {}
        self._after: dict[tuple[Side, Plan], Chances] = {}

        # In this class, "ours" are the American plans and "theirs" the British.
        (ours, our_groups), (theirs, their_groups) = (
            _plans(profiles[side], _spends(deploy_rules[side], position.stage)) for side in SIDES
        )
        wins, losses = self._tables(ours, theirs)
        scores = [
            [(1 + win - loss) / 2 for win, loss in zip(*rows, strict=True)]
            for rows in zip(wins, losses, strict=True)
        ]
        mixes = _equilibrium(scores, our_groups, their_groups)
        self._chances = Chances(_mean(wins, *mixes), _mean(losses, *mixes))
        for side, plans, mix in zip(SIDES, (ours, theirs), mixes, strict=True):
            usual = [pair for pair in zip(mix, plans, strict=True) if pair[0] > _RARE]
            total = sum(share for share, _ in usual)
            self._mixes[side] = [(share / total, plan) for share, plan in usual]

    def chances(self) -> Chances:
        """The chances as the phase begins."""
        return self._chances

    def after(self, side: Side, plan: Plan) -> Chances:
        """The chances once one side has chosen, while the other's choice is still unknown."""
        if (side, plan) not in self._after:
            self._after[side, plan] = self.against(side, plan, self._mixes[ENEMY[side]])
        return self._after[side, plan]

    def against(self, side: Side, plan: Plan, enemy: WeightedPlans) -> Chances:
        """The chances if a side follows `plan`, and its enemy follows the given plans."""
        following, american, british = cache(self._following), 0.0, 0.0
        for share, other in enemy:
            ours, theirs = (plan, other) if side == AMERICAN else (other, plan)
            results = following(ours.spend, theirs.spend)
            for odds, chances in zip(self._odds(ours, theirs), results, strict=True):
                american += share * odds * chances.american
                british += share * odds * chances.british
        return Chances(american, british)

    def wins(self, side: Side, plan: Plan) -> float:
        """The chance that a side wins the phase, by any margin."""
        enemy = self._mixes[ENEMY[side]]
        if side == AMERICAN:
            return sum(share * self._leads_by(0, plan, other) for share, other in enemy)
        return 1 - sum(share * self._leads_by(0, other, plan) for share, other in enemy)

    def _tables(self, ours: list[Plan], theirs: list[Plan]) -> tuple[Matrix, Matrix]:
        """The American and the British chance of winning the battle, for each pair of plans."""
        their_spends, against = zip(*theirs, strict=True)
        following = {}
        for spend in {plan.spend for plan in ours}:
            by_spend = {other: self._following(spend, other) for other in set(their_spends)}
            following[spend] = [by_spend[other] for other in their_spends]
        tables: tuple[Matrix, Matrix] = [], []
        for spend, strength in ours:
            outcomes = following[spend]
            odds = [_lead_row(strength, against, self._bonus - lead) for lead in self._leads]
            for side, table in enumerate(tables):
                # Start from the Americans' worst result, and add what each better one changes.
                row = [results[-1][side] for results in outcomes]
                for index, at_least in enumerate(odds):
                    row = [
                        so_far + likely * (ends[index][side] - ends[index + 1][side])
                        for so_far, likely, ends in zip(row, at_least, outcomes, strict=True)
                    ]
                table.append(row)
        return tables

    def _leads_by(self, lead: int, american: Plan, british: Plan) -> float:
        """The chance that the American total is ahead by at least `lead`."""
        return not_behind(american.strength, british.strength, self._bonus - lead)

    def _odds(self, american: Plan, british: Plan) -> list[float]:
        """The chance of each result of the phase, from the Americans' best to their worst."""
        at_least = [0, *(self._leads_by(lead, american, british) for lead in self._leads), 1]
        return [more - less for less, more in pairwise(at_least)]

    def _following(self, american: int, british: int) -> list[Chances]:
        """The battle's chances after each result of the phase, with these spends."""
        stocks = self._stocks[0] - american, self._stocks[1] - british
        return [
            self._ahead(Position(end, stocks)) if isinstance(end, Stage) else Chances.certain(end)
            for end in self._results
        ]


def _spends(deploy_rules: DeployRules, stage: Stage) -> range:
    """The spends worth considering. With nothing to save for, that is only the largest."""
    most = min(deploy_rules.stock or 0, MOST_SPENT) if deploy_rules.priced else 0
    return range(0 if stage.is_worth_saving else most, most + 1)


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
) -> tuple[Mix, Mix]:
    """How often each row and each column is played, where rows want a high score and columns a low.

    The sides take turns. Each estimates what its choices score against the other's last mix, and
    plays the better ones more often. The result is known as a quantal response equilibrium.
    """
    column_scores = [[1 - score for score in column] for column in zip(*scores, strict=True)]
    row_estimates, column_estimates = [0.0] * len(scores), [0.0] * len(column_scores)
    rows: list[Mix] = []
    columns = [_softmax(column_estimates, column_groups)]
    has_a_choice = any(group[1:] for group in row_groups + column_groups)
    for _ in range(_ROUNDS if has_a_choice else 1):
        row_estimates = _updated(row_estimates, scores, columns[-1])
        rows.append(_softmax(row_estimates, row_groups))
        column_estimates = _updated(column_estimates, column_scores, rows[-1])
        columns.append(_softmax(column_estimates, column_groups))
    return _average(rows[-_ROUNDS_AVERAGED:]), _average(columns[-_ROUNDS_AVERAGED:])


def _updated(estimates: list[float], scores: Matrix, enemy: Mix) -> list[float]:
    """Move each plan's estimate towards its score against the enemy's latest mix."""
    return [
        _SMOOTHING * estimate + (1 - _SMOOTHING) * sum(map(mul, row, enemy))
        for estimate, row in zip(estimates, scores, strict=True)
    ]


def _softmax(estimates: list[float], groups: PlansByGroup) -> Mix:
    """Turn estimated scores into a mix. Each group of hands is equally likely to be dealt."""
    # An estimate is at most 1, so a weight is far from overflowing.
    weights = [exp(estimate / TEMPERATURE) for estimate in estimates]
    mix = [0.0] * len(weights)
    for group in groups:
        total = len(groups) * sum([weights[index] for index in group])
        for index in group:
            mix[index] += weights[index] / total
    return mix


def _average(rounds: Sequence[Mix]) -> Mix:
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
def _lead_row(american: Strength, british: tuple[Strength, ...], bonus: int) -> list[float]:
    """`not_behind` against each British plan. Many positions of a stage share it."""
    return [not_behind(american, strength, bonus) for strength in british]


def _mean(table: Matrix, rows: Sequence[float], columns: Sequence[float]) -> float:
    """The mean of a table whose rows and columns are played with these shares."""
    return sum(share * sum(map(mul, row, columns)) for share, row in zip(rows, table, strict=True))
