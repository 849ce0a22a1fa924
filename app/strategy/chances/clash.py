"""One phase, solved: how often good players choose each spend, and what a line-up is worth."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import erfc, sqrt
from operator import mul
from typing import NamedTuple

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Side
from app.engine.phases import Terms
from app.engine.rules import Rules

from .mix import Matrix, Menus, mixes
from .position import Chances, Position, Stage
from .profile import MOST_SPENT, Profile, Profiles, Strength

# A plan that is played less often than this share of the time is left out, to save work.
_RARE = 1e-4


class Plan(NamedTuple):
    """A spend, and the force that it buys."""

    spend: int
    strength: Strength


# Plans, each with the share of hands that follow it.
Plans = list[tuple[float, Plan]]


class Clash:
    """One position, solved. `ahead` gives the chances at any position that it can lead to."""

    def __init__(
        self,
        position: Position,
        rules: Rules,
        profiles: Profiles,
        ahead: Callable[[Position], Chances],
    ) -> None:
        terms, results = position.terms(rules), position.stage.results()
        self._bonus = terms[AMERICAN].bonus - terms[BRITISH].bonus
        self._leads = [lead for lead, _ in results[:-1]]
        self._results = [result for _, result in results]
        self._stocks, self._ahead = position.stocks, ahead
        self._mixes: dict[Side, Plans] = {}
        self._after: dict[tuple[Side, Plan], Chances] = {}

        (ours, our_menus), (theirs, their_menus) = (
            _plans(profiles[side], _spends(terms[side], position.stage)) for side in SIDES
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


def _spends(terms: Terms, stage: Stage) -> range:
    most = min(terms.stock or 0, MOST_SPENT) if terms.priced else 0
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
