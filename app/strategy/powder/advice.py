"""Hints under Powder. Each speaks of what is still at stake: the battle, a rout or the phase."""

from collections.abc import Collection
from statistics import fmean
from typing import Literal, NamedTuple

from app.engine.cards import AMERICAN, MAX_EXCHANGE, SIDES, Cards, force_of, in_order
from app.engine.phases import ATTACKS, DECISIVE_MARGIN, END, PHASES, Branch
from app.engine.rules import LineUp
from app.engine.view import View
from app.strategy.chances import book_cache, odds
from app.strategy.chances.exchange import good_exchange
from app.strategy.chances.judgement import SLIGHT, judge_exchange, judge_line_up
from app.strategy.chances.position import Chances, Position, Stage
from app.strategy.chances.profile import MOST_SPENT
from app.strategy.chances.spending import plan_of

_DRAWS = 50
# A smaller gain in the mean total would not show in the hint's figures.
_LEAST_GAIN = 0.1
Aim = Literal["battle", "phase", "rout", "no-rout"]


class ExchangeHint(NamedTuple):
    """The best exchange beside the ticked one: by their chances, or else by their mean totals."""

    out: Cards
    is_change: bool
    best: Chances | float
    ticked: Chances | float


class Spend(NamedTuple):
    line_up: LineUp
    chances: Chances | float  # of each result of the battle, or else of the hint's aim
    is_good: bool


class SpendHint(NamedTuple):
    aim: Aim
    spends: list[Spend]
    ticked: tuple[int, int]  # the force and the cost of the ticked cards


def hint(view: View, ids: Collection[str]) -> ExchangeHint | SpendHint:
    assert view.hand is not None
    ticked = tuple(card for card in in_order(view.hand.cards) if card.id in ids)
    if view.hand.step == "exchange":
        return _exchange_hint(view, ticked[:MAX_EXCHANGE])
    return _spend_hint(view, ticked)


def _exchange_hint(view: View, ticked: Cards) -> ExchangeHint:
    assert view.side is not None and view.phase is not None
    made, best, grade = judge_exchange(view, ticked, _DRAWS)
    if view.phase <= ATTACKS[-1] and grade != "unimportant":
        looks_equal = best.chances.percents(view.side) == made.chances.percents(view.side)
        best = made if looks_equal or best.score - made.score < SLIGHT else best
        return ExchangeHint(best.out, best != made, best.chances, made.chances)
    good = good_exchange(view)
    own_total, good_total = _mean_total(view, ticked), _mean_total(view, good)
    if good_total - own_total > _LEAST_GAIN:
        return ExchangeHint(good, True, good_total, own_total)
    return ExchangeHint(ticked, False, own_total, own_total)


def _mean_total(view: View, out: Cards) -> float:
    assert view.hand is not None
    terms, hands = view.hand.terms, odds.sample_hands(view, out, _DRAWS)
    return fmean(force_of(view.rules.strongest(hand, terms)) for hand in hands) + terms.bonus


def _spend_hint(view: View, ticked: Cards) -> SpendHint:
    assert view.hand is not None
    terms = view.hand.terms
    useful = view.rules.useful_line_ups(view.hand.cards, terms)
    own = force_of(ticked), view.rules.cost(ticked, terms)
    judged = [judge_line_up(view, line_up.cards) for line_up in useful]
    if not terms.last and judged[0].grade != "unimportant":
        spends = [Spend(one.made.line_up, one.made.chances, one.grade == "good") for one in judged]
        return SpendHint("battle", spends, own)
    aim = _lesser_aim(view)
    chances = {line_up: _chance_of(aim, view, line_up) for line_up in useful}
    best = max(useful, key=lambda line_up: (chances[line_up], line_up.force))
    return SpendHint(aim, [Spend(one, chances[one], one == best) for one in useful], own)


def _lesser_aim(view: View) -> Aim:
    assert view.side is not None and view.phase is not None and view.hand is not None
    if not view.hand.terms.last:
        return "phase"
    has_more_to_win = PHASES[view.phase].branch(view.side) != Branch(END)
    return "rout" if has_more_to_win else "no-rout"


def _chance_of(aim: Aim, view: View, line_up: LineUp) -> float:
    assert view.side is not None and view.phase is not None
    side, plan, clash = view.side, plan_of(line_up), book_cache.clash_at(view)
    wins = clash.leads_by(side, plan, 0 if side == AMERICAN else 1)
    if aim == "phase":
        return wins
    if PHASES[view.phase].american.next:  # the rout can come only in the next phase
        rout = _rout_next_phase(view, line_up.cost)
        return wins * rout if aim == "rout" else 1 - (1 - wins) * rout
    return clash.leads_by(side, plan, DECISIVE_MARGIN if aim == "rout" else 1 - DECISIVE_MARGIN)


def _rout_next_phase(view: View, cost: int) -> float:
    """The Americans' chance of a rout in the next phase, if the enemy spends all it can now."""
    now = Position.of(view)
    american, british = (
        max(0, stock - (cost if side == view.side else MOST_SPENT))
        for side, stock in zip(SIDES, now.stocks, strict=True)
    )
    stage = now.stage.after(DECISIVE_MARGIN)
    assert isinstance(stage, Stage)
    clash = book_cache.clash_at(view, Position(stage, (american, british)))
    return sum(
        share * clash.leads_by(AMERICAN, plan, DECISIVE_MARGIN)
        for share, plan in clash.usual_plans(AMERICAN)
    )
