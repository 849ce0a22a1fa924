"""How the computer chooses a spend: at random, with better ones more likely."""

from collections import Counter
from collections.abc import Sequence
from math import exp
from random import Random

from app.engine.cards import ENEMY, Cards, Side
from app.engine.game import Hand
from app.engine.powder import THRIFTY_PRICE
from app.engine.view import View
from app.strategy.chances.book_cache import clash_at
from app.strategy.chances.clash import Plan, Plans
from app.strategy.chances.counting import sample, unseen
from app.strategy.chances.mix import WAVERING
from app.strategy.chances.profile import Strength, scale_of
from app.strategy.chances.spending import Option, Spender, plan_of
from app.strategy.policy import strongest

from .routs import ROUT_PHASES, rout_options

# Good play leaves several spends about equal. To choose among them, `hard` allows this chance
# that the enemy spends as `thrifty` does.
_BY_HABIT = 0.12


def counting(view: View, hand: Hand, rng: Random) -> Cards:
    useful = view.rules.useful_line_ups(hand.cards, hand.terms)
    if len(useful) == 1 or view.phase in ROUT_PHASES:
        return useful[-1].cards
    return _choice(rout_options(view) or _options(view, hand), WAVERING / 2, rng)


def without_counting(view: View, hand: Hand, rng: Random) -> Cards:
    """With no reveal in mind, hands come from whole decks, so each position is solved once."""
    if hand.terms.last or not hand.terms.priced:
        return strongest(view, hand, rng)
    clash = clash_at(view._replace(reveals=()), rough=True)
    return _choice(Spender(view, clash).options(hand.cards), WAVERING, rng)


def _options(view: View, hand: Hand) -> list[Option]:
    assert view.side is not None
    clash, habits = clash_at(view, rough=True), _habits(view, ENEMY[view.side])
    options = []
    for option in Spender(view, clash).options(hand.cards):
        score = clash.against(view.side, plan_of(option.line_up), habits).score(view.side)
        options.append(option._replace(score=option.score + _BY_HABIT * (score - option.score)))
    return options


def _habits(view: View, side: Side) -> Plans:
    terms, plans = view.camp(side).terms, Counter[Plan]()
    for forces in sample(unseen(view, side), scale_of(view.rules, terms)):
        affordable = enumerate(forces[: (terms.stock or 0) + 1])
        _, spend = max((force - THRIFTY_PRICE * cost, cost) for cost, force in affordable)
        plans[Plan(spend, Strength(forces[spend], 0))] += 1
    return [(count / plans.total(), plan) for plan, count in plans.items()]


def _choice(options: Sequence[Option], wavering: float, rng: Random) -> Cards:
    weights = [exp(option.score / wavering) for option in options]
    return rng.choices(options, weights)[0].line_up.cards
