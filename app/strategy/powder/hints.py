"""Hints under Powder. Each speaks of what is still at stake: the battle, a rout or the phase."""

from collections.abc import Collection, Mapping
from statistics import fmean
from typing import Literal, NamedTuple

from app.engine.cards import ENEMY, MAX_EXCHANGE, Cards, force_of, in_order
from app.engine.phases import ATTACKS, END, PHASES, Branch
from app.engine.rules import LineUp
from app.engine.view import View
from app.strategy.chances import odds
from app.strategy.chances.judgement import SLIGHT, is_at_stake, judge_exchange, judge_line_up
from app.strategy.chances.odds import good_exchange
from app.strategy.chances.position import Chances
from app.strategy.chances.spending import Option, Spender, best_of

from .computer import ROUT_PHASES, rout_options

_DRAWS, _DRAWS_FOR_A_MEAN = 50, 200
# A smaller gain in the mean total would not show in the hint's figures.
_LEAST_GAIN = 0.1
Aim = Literal["battle", "phase", "rout"]


class ExchangeHint(NamedTuple):
    """The best exchange beside the ticked one: by their chances, or else by their mean totals."""

    out: Cards
    is_change: bool
    best: Chances | float
    ticked: Chances | float


class Spend(NamedTuple):
    line_up: LineUp
    percents: Mapping[str, int]  # of "win", "draw" and "loss"; "phase"; or "rout" and "no-rout"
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
    own = force_of(ticked), view.rules.cost(ticked, view.hand.deploy_rules)
    return SpendHint(*_spends(view, view.hand.cards), own)


def _exchange_hint(view: View, ticked: Cards) -> ExchangeHint:
    assert view.side is not None and view.phase is not None
    if view.phase <= ATTACKS[-1] and is_at_stake(view):
        made, best, _ = judge_exchange(view, ticked, _DRAWS)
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
    deploy_rules, hands = view.hand.deploy_rules, odds.sample_hands(view, out, _DRAWS_FOR_A_MEAN)
    return (
        fmean(force_of(view.rules.strongest(hand, deploy_rules)) for hand in hands)
        + deploy_rules.bonus
    )


def _spends(view: View, hand: Cards) -> tuple[Aim, list[Spend]]:
    assert view.side is not None
    if options := rout_options(view):
        return "rout", [_for_a_rout(view, one, best_of(options)) for one in options]
    spender = Spender(view)
    options = spender.options(hand)
    if is_at_stake(view):
        return "battle", [
            Spend(one, chances.percents(view.side), judge_line_up(view, one.cards).grade != "poor")
            for one, chances, _ in options
        ]
    return "phase", [
        Spend(one, {"phase": round(100 * spender.wins_phase(one))}, one == options[-1].line_up)
        for one, _, _ in options
    ]


def _for_a_rout(view: View, option: Option, best: Option) -> Spend:
    assert view.side is not None and view.phase is not None
    percents, phase, shown = option.chances.percents(view.side), PHASES[view.phase], {}
    if phase.branch(view.side) != Branch(END):
        shown["rout"] = percents["win"]
    if phase.branch(ENEMY[view.side]) != Branch(END):
        shown["no-rout"] = 100 - percents["loss"]
    is_close = view.phase not in ROUT_PHASES and best.score - option.score < SLIGHT
    return Spend(option.line_up, shown, is_close or option == best)
