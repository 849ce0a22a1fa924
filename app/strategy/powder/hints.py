"""Hints under Powder. A hint compares choices by what is still at stake.

That is the battle's result if it is still open, and otherwise a rout or just this phase.
"""

from collections.abc import Collection, Mapping
from statistics import fmean
from typing import Literal, NamedTuple

from app.engine.cards import ENEMY, MAX_EXCHANGE, Cards, force_of, in_order
from app.engine.errors import Refused
from app.engine.phases import ATTACKS, END, PHASES, Branch
from app.engine.rules import LineUp
from app.engine.view import View
from app.strategy.chances import book_cache, judgement, odds
from app.strategy.chances.counting import FOR_CHANCES
from app.strategy.chances.judgement import SLIGHT, Evaluator, Option, best_of, is_at_stake
from app.strategy.chances.position import Chances

from .computer import ROUT_PHASES, rout_options

# How many draws are sampled to estimate an exchange's chances, and its mean total.
_DRAWS, _DRAWS_FOR_A_MEAN = 50, 200
# A smaller gain in the mean total would not show in the hint's figures.
_LEAST_GAIN = 0.1
Aim = Literal["battle", "phase", "rout"]


class ExchangeHint(NamedTuple):
    """The best exchange beside the selected one: by their chances, or else by their mean totals."""

    out: Cards
    is_change: bool  # whether `out` differs from the selected cards
    best: Chances | float
    selected: Chances | float


class Spend(NamedTuple):
    """One row of the hint's table."""

    line_up: LineUp
    percents: Mapping[str, int]  # of "win", "draw" and "loss"; "phase"; or "rout" and "no-rout"
    is_good: bool


class SpendHint(NamedTuple):
    aim: Aim
    spends: list[Spend]
    selected: tuple[int, int]  # the force and the cost of the selected cards


def hint(view: View, ids: Collection[str]) -> ExchangeHint | SpendHint:
    """The hint for the view's current step. `ids` are the cards that the player has selected."""
    assert view.hand is not None
    if _needs_the_book(view) and not book_cache.known(view.decks, view.rules):
        raise Refused("hint-not-ready")
    selected = tuple(card for card in in_order(view.hand.cards) if card.id in ids)
    if view.hand.step == "exchange":
        return _exchange_hint(view, selected[:MAX_EXCHANGE])
    own = force_of(selected), view.rules.cost(selected, view.hand.deploy_rules)
    return SpendHint(*_spends(view, view.hand.cards), own)


def _needs_the_book(view: View) -> bool:
    """Whether the hint depends on the battle's chances, and not only on the counted cards."""
    assert view.hand is not None and view.phase is not None
    if view.hand.step == "exchange":
        return view.phase <= ATTACKS[-1]
    return view.phase not in ROUT_PHASES


def _exchange_hint(view: View, selected: Cards) -> ExchangeHint:
    assert view.side is not None
    if _needs_the_book(view) and is_at_stake(view):
        made, best, _ = judgement.judge_exchange(view, selected, _DRAWS)
        looks_equal = best.chances.percents(view.side) == made.chances.percents(view.side)
        best = made if looks_equal or best.score - made.score < SLIGHT else best
        return ExchangeHint(best.out, best != made, best.chances, made.chances)
    good = odds.good_exchange(view)
    own_total, good_total = _mean_total(view, selected), _mean_total(view, good)
    if good_total - own_total > _LEAST_GAIN:
        return ExchangeHint(good, True, good_total, own_total)
    return ExchangeHint(selected, False, own_total, own_total)


def _mean_total(view: View, out: Cards) -> float:
    assert view.hand is not None
    deploy_rules, hands = view.hand.deploy_rules, odds.sample_hands(view, out, _DRAWS_FOR_A_MEAN)
    forces = [force_of(view.rules.strongest(hand, deploy_rules)) for hand in hands]
    return fmean(forces) + deploy_rules.bonus


def _spends(view: View, hand: Cards) -> tuple[Aim, list[Spend]]:
    assert view.side is not None
    if options := rout_options(view, FOR_CHANCES):
        return "rout", [_for_a_rout(view, option, best_of(options)) for option in options]
    evaluator, spends = Evaluator(view), []
    options = evaluator.options(hand)
    if is_at_stake(view):
        for line_up, chances, _ in options:
            is_good = judgement.judge_line_up(view, line_up.cards).grade != "poor"
            spends.append(Spend(line_up, chances.percents(view.side), is_good))
        return "battle", spends
    for line_up, _, _ in options:
        percent = round(100 * evaluator.wins_phase(line_up))
        spends.append(Spend(line_up, {"phase": percent}, is_good=line_up == options[-1].line_up))
    return "phase", spends


def _for_a_rout(view: View, option: Option, best: Option) -> Spend:
    """A row with the chance of routing the enemy and of escaping a rout, where each can happen."""
    assert view.side is not None and view.phase is not None
    percents, phase, shown = option.chances.percents(view.side), PHASES[view.phase], {}
    if phase.branch(view.side) != Branch(END):
        shown["rout"] = percents["win"]
    if phase.branch(ENEMY[view.side]) != Branch(END):
        shown["no-rout"] = 100 - percents["loss"]
    is_close = view.phase not in ROUT_PHASES and best.score - option.score < SLIGHT
    return Spend(option.line_up, shown, is_close or option == best)
