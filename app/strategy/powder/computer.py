"""The computer's policies under Powder, which differ mostly in what they spend."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from random import Random
from statistics import fmean

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Cards, Side
from app.engine.game import Hand
from app.engine.phases import Honours
from app.engine.powder import THRIFTY_PRICE
from app.engine.rules import Rules, best_line_up
from app.engine.view import View
from app.strategy.chances.book_cache import solution_at
from app.strategy.chances.counting import Unseen, sample, sample_profiles, unseen
from app.strategy.chances.judgement import SLIGHT
from app.strategy.chances.phase_solution import TEMPERATURE, PhaseSolution, Plan, Plans, not_behind
from app.strategy.chances.position import Chances, Position
from app.strategy.chances.profile import MOST_SPENT, Profiles, Strength, force_cache_for
from app.strategy.chances.spending import Option, Spender, plan_of
from app.strategy.policy import Policy, all_spares, best_exchange, mixed, one_spare, strongest

# The phases in which a rout can come, and those that lead to them.
ROUT_PHASES, _BEFORE_A_ROUT = (6, 7), (5, 10)
# Between level sides, to win the battle is to rout the enemy.
_LEVEL = Honours("moral", "strategic")


def rout_options(view: View) -> list[Option]:
    """The useful line-ups, with each side's chance of a rout. Empty if more is at stake."""
    assert view.hand is not None
    if view.phase in _BEFORE_A_ROUT:
        options = Spender(view, solution_at(view, rough=True)).options(view.hand.cards)
        scores = [option.score for option in options]
        if max(scores) - min(scores) >= SLIGHT:
            return []
    elif view.phase not in ROUT_PHASES:
        return []
    return Spender(view, _solution(view)).options(view.hand.cards)


def _solution(view: View) -> PhaseSolution:
    rules, (stage, stocks) = view.rules, Position.of(view)
    position = Position(stage._replace(honours=_LEVEL), stocks)
    counted = sample_profiles(position, rules, [unseen(view, side) for side in SIDES], rough=False)
    whole_decks = [Unseen(view.decks[side], ()) for side in SIDES]
    later = sample_profiles(position, rules, whole_decks, rough=True)
    return PhaseSolution(
        position, rules, counted, cache(lambda last: _last_phase(last, rules, later))
    )


def _last_phase(position: Position, rules: Rules, profiles: Profiles) -> Chances:
    """Both sides spend all that they can, so there is nothing to solve."""
    deploy_rules = position.deploy_rules(rules)
    bonus = deploy_rules[AMERICAN].bonus - deploy_rules[BRITISH].bonus
    american, british = (
        [third[min(stock, MOST_SPENT)] for third in profiles[side]]
        for side, stock in zip(SIDES, position.stocks, strict=True)
    )
    (lead, above), _ = position.stage.results()
    leads = fmean([not_behind(one, other, bonus - lead) for one in american for other in british])
    return Chances(leads, 0) if above == AMERICAN else Chances(0, 1 - leads)


# Good play leaves several spends about equal. To choose among them, `hard` allows this chance
# that the enemy spends as `thrifty` does.
_BY_HABIT = 0.12


def counting(view: View, hand: Hand, rng: Random) -> Cards:
    useful = view.rules.useful_line_ups(hand.cards, hand.deploy_rules)
    if len(useful) == 1 or view.phase in ROUT_PHASES:
        return useful[-1].cards
    return _choice(rout_options(view) or _options(view, hand), TEMPERATURE / 2, rng)


def without_counting(view: View, hand: Hand, rng: Random) -> Cards:
    """With no reveal in mind, hands come from whole decks, so each position is solved once."""
    if hand.deploy_rules.last or not hand.deploy_rules.priced:
        return strongest(view, hand, rng)
    solution = solution_at(view._replace(reveals=()), rough=True)
    return _choice(Spender(view, solution).options(hand.cards), TEMPERATURE, rng)


def _options(view: View, hand: Hand) -> list[Option]:
    assert view.side is not None
    solution, habits = solution_at(view, rough=True), _habits(view, ENEMY[view.side])
    options = []
    for option in Spender(view, solution).options(hand.cards):
        score = solution.against(view.side, plan_of(option.line_up), habits).score(view.side)
        options.append(option._replace(score=option.score + _BY_HABIT * (score - option.score)))
    return options


def _habits(view: View, side: Side) -> Plans:
    deploy_rules, plans = view.side_view(side).deploy_rules, Counter[Plan]()
    for forces in sample(unseen(view, side), force_cache_for(view.rules, deploy_rules)):
        affordable = enumerate(forces[: (deploy_rules.stock or 0) + 1])
        _, spend = max((force - THRIFTY_PRICE * cost, cost) for cost, force in affordable)
        plans[Plan(spend, Strength(forces[spend], 0))] += 1
    return [(count / plans.total(), plan) for plan, count in plans.items()]


def _choice(options: Sequence[Option], temperature: float, rng: Random) -> Cards:
    weights = [exp(option.score / temperature) for option in options]
    return rng.choices(options, weights)[0].line_up.cards


def _no_repeats(view: View, hand: Hand, rng: Random) -> Cards:
    cards = hand.cards if hand.deploy_rules.last else best_line_up(hand.cards, hand.deploy_rules)
    return view.rules.strongest(cards, hand.deploy_rules)


def _thrifty_exchange(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.suggested_exchange(hand.cards, hand.deploy_rules)


def _thrifty(view: View, hand: Hand, rng: Random) -> Cards:
    return view.rules.suggested_line_up(hand.cards, hand.deploy_rules)


POLICIES: Mapping[str, Policy] = {
    "greedy": Policy(all_spares),
    "spares": Policy(all_spares, _no_repeats),
    "thrifty": Policy(_thrifty_exchange, _thrifty),
    # A beginner overlooks spares, and mostly spends everything at once.
    "easy": Policy(mixed({all_spares: 1, one_spare: 1}), mixed({strongest: 3, _no_repeats: 1})),
    # Thrifty, but not so surely that it can be counted on.
    "medium": Policy(_thrifty_exchange, mixed({_thrifty: 5, without_counting: 1})),
    "hard": Policy(best_exchange, counting),
}
# The simple ways to spend favour the Americans, so this spends much like `hard`, but sooner.
FAIR_TEST = Policy(_thrifty_exchange, without_counting)
