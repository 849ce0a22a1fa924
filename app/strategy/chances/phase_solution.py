"""One phase, solved: how often good players choose each spend, and what a line-up is worth."""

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

# A choice that scores this much less than another is played e (2.7) times less often.
TEMPERATURE = 0.0125
# The share of its old estimates that a side keeps in each round. With less, the mixes swing about.
_MEMORY = 0.75
# The answer is the mean of the last few rounds, which evens out what swing is left.
_ROUNDS, _ROUNDS_AVERAGED = 12, 4
# The share of all hands that make each choice.
Mix = list[float]
# For each kind of hand, the places of the choices that it has. All kinds are equally likely.
Menus = list[list[int]]
# A figure for each American choice (the rows) against each British choice (the columns).
Matrix = list[list[float]]


def mixes(scores: Matrix, row_menus: Menus, column_menus: Menus) -> tuple[Mix, Mix]:
    """How often each row and each column is played, where rows want a high score and columns a low.

    The sides take turns. Each estimates what its choices score against the other's last mix, and
    plays the better ones more often. The result is known as a quantal response equilibrium.
    """
    column_scores = [[1 - score for score in column] for column in zip(*scores, strict=True)]
    row_estimates, column_estimates = [0.0] * len(scores), [0.0] * len(column_scores)
    rows: list[Mix] = []
    columns = [_mix(column_estimates, column_menus)]
    has_a_choice = any(menu[1:] for menu in row_menus + column_menus)
    for _ in range(_ROUNDS if has_a_choice else 1):
        row_estimates = _updated(row_estimates, scores, columns[-1])
        rows.append(_mix(row_estimates, row_menus))
        column_estimates = _updated(column_estimates, column_scores, rows[-1])
        columns.append(_mix(column_estimates, column_menus))
    return _average(rows[-_ROUNDS_AVERAGED:]), _average(columns[-_ROUNDS_AVERAGED:])


def _updated(estimates: list[float], scores: Matrix, enemy: Mix) -> list[float]:
    return [
        _MEMORY * estimate + (1 - _MEMORY) * sum(map(mul, row, enemy))
        for estimate, row in zip(estimates, scores, strict=True)
    ]


def _mix(estimates: list[float], menus: Menus) -> Mix:
    # An estimate is at most 1, so a weight is far from overflowing.
    weights = [exp(estimate / TEMPERATURE) for estimate in estimates]
    mix = [0.0] * len(weights)
    for menu in menus:
        whole = len(menus) * sum([weights[place] for place in menu])
        for place in menu:
            mix[place] += weights[place] / whole
    return mix


def _average(rounds: Sequence[Mix]) -> Mix:
    return [sum(shares) / len(shares) for shares in zip(*rounds, strict=True)]


# A plan that is played less often than this share of the time is left out, to save work.
_RARE = 1e-4


class Plan(NamedTuple):
    """A spend, and the force that it buys."""

    spend: int
    strength: Strength


# Plans, each with the share of hands that follow it.
Plans = list[tuple[float, Plan]]


class PhaseSolution:
    """One position, solved. `ahead` gives the chances at any position that it can lead to."""

    def __init__(
        self,
        position: Position,
        rules: Rules,
        profiles: Profiles,
        ahead: Callable[[Position], Chances],
    ) -> None:
        deploy_rules, results = position.deploy_rules(rules), position.stage.results()
        self._bonus = deploy_rules[AMERICAN].bonus - deploy_rules[BRITISH].bonus
        self._leads = [lead for lead, _ in results[:-1]]
        self._results = [result for _, result in results]
        self._stocks, self._ahead = position.stocks, ahead
        self._mixes: dict[Side, Plans] = {}
        self._after: dict[tuple[Side, Plan], Chances] = {}

        (ours, our_menus), (theirs, their_menus) = (
            _plans(profiles[side], _spends(deploy_rules[side], position.stage)) for side in SIDES
        )
        wins, losses = self._tables(ours, theirs)
        scores = [
            [(1 + win - loss) / 2 for win, loss in zip(*rows, strict=True)]
            for rows in zip(wins, losses, strict=True)
        ]
        both = mixes(scores, our_menus, their_menus)
        self._chances = Chances(_mean(wins, *both), _mean(losses, *both))
        for side, plans, mix in zip(SIDES, (ours, theirs), both, strict=True):
            usual = [pair for pair in zip(mix, plans, strict=True) if pair[0] > _RARE]
            whole = sum(share for share, _ in usual)
            self._mixes[side] = [(share / whole, plan) for share, plan in usual]

    def chances(self) -> Chances:
        """The chances as the phase begins."""
        return self._chances

    def after(self, side: Side, plan: Plan) -> Chances:
        """The chances once one side has chosen, while the other's choice is still unknown."""
        if (side, plan) not in self._after:
            self._after[side, plan] = self.against(side, plan, self._mixes[ENEMY[side]])
        return self._after[side, plan]

    def against(self, side: Side, plan: Plan, enemy: Plans) -> Chances:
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
            odds = [_lead_row(strength, against, self._bonus - lead) for lead in self._leads]
            for side, table in enumerate(tables):
                # Start from the Americans' worst result, and add what each better one changes.
                row = [results[-1][side] for results in following[spend]]
                for place, at_least in enumerate(odds):
                    row = [
                        so_far + likely * (ends[place][side] - ends[place + 1][side])
                        for so_far, likely, ends in zip(
                            row, at_least, following[spend], strict=True
                        )
                    ]
                table.append(row)
        return tables

    def _leads_by(self, lead: int, american: Plan, british: Plan) -> float:
        return not_behind(american.strength, british.strength, self._bonus - lead)

    def _odds(self, american: Plan, british: Plan) -> list[float]:
        """The chance of each result of the phase, from the Americans' best to their worst."""
        at_least = [0, *(self._leads_by(lead, american, british) for lead in self._leads), 1]
        return [more - less for less, more in pairwise(at_least)]

    def _following(self, american: int, british: int) -> list[Chances]:
        """The battle's chances after each result of the phase, with these spends."""
        stocks = self._stocks[0] - american, self._stocks[1] - british
        return [
            self._ahead(Position(result, stocks))
            if isinstance(result, Stage)
            else Chances.certain(result)
            for result in self._results
        ]


def _spends(deploy_rules: DeployRules, stage: Stage) -> range:
    most = min(deploy_rules.stock or 0, MOST_SPENT) if deploy_rules.priced else 0
    return range(0 if stage.is_worth_saving else most, most + 1)


def _plans(profile: Profile, spends: range) -> tuple[list[Plan], Menus]:
    """Every plan once, and those that each kind of hand has."""
    places: dict[Plan, int] = {}
    menus = []
    for kind in profile:
        # A known hand pays no more than it must for a force.
        useful = [one for one in spends[1:] if kind[one].variance or kind[one] != kind[one - 1]]
        plans = [Plan(spend, kind[spend]) for spend in (spends[0], *useful)]
        menus.append([places.setdefault(plan, len(places)) for plan in plans])
    return list(places), menus


def not_behind(american: Strength, british: Strength, bonus: int) -> float:
    """The chance that the American force, with a bonus, is at least the British force.

    Uncertain forces are taken to be normally distributed. The half point is added because real
    ones are whole numbers, and a tie counts.
    """
    gap = american.mean + bonus - british.mean + 0.5
    spread = sqrt(2 * (american.variance + british.variance))
    return erfc(-gap / spread) / 2 if spread else float(gap > 0)


@lru_cache(maxsize=1024)
def _lead_row(american: Strength, british: tuple[Strength, ...], bonus: int) -> list[float]:
    """`not_behind` against each British plan. Many positions of a stage share it."""
    return [not_behind(american, one, bonus) for one in british]


def _mean(table: Matrix, rows: Sequence[float], columns: Sequence[float]) -> float:
    """The mean of a table whose rows and columns are played with these shares."""
    return sum(share * sum(map(mul, row, columns)) for share, row in zip(rows, table, strict=True))
