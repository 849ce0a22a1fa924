"""The computer's policies under Powder, which differ mostly in what they spend."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from math import exp
from random import Random
from statistics import fmean

from app.engine.cards import AMERICAN, BRITISH, ENEMY, SIDES, Cards, Side
from app.engine.game import Hand
from app.engine.phases import Honours
from app.engine.rules import Rules, best_line_up
from app.engine.view import View
from app.strategy import policy
from app.strategy.chances.book_cache import solution_at
from app.strategy.chances.counting import (
    FOR_A_MOVE,
    FOR_A_WHOLE_DECK,
    Sampling,
    Unseen,
    sample,
    sample_profiles,
    unseen,
)
from app.strategy.chances.judgement import SLIGHT, Evaluator, Option, plan_of
from app.strategy.chances.phase_solution import TEMPERATURE, Mix, PhaseSolution, Plan, not_behind
from app.strategy.chances.position import Chances, Position
from app.strategy.chances.profile import MOST_SPENT, Forces, Profiles, Strength, force_cache_for
from app.strategy.policy import Policy, all_spares, best_exchange, mixed, one_spare, strongest

# The phases in which a rout can come, and those that lead to them.
ROUT_PHASES, _BEFORE_A_ROUT = (6, 7), (5, 10)
# With these honours the sides are tied, so only a rout can win the battle. Solving a phase with
# them makes each side's chance of winning equal to its chance of a rout.
_TIED_HONOURS = Honours("moral", "strategic")
# Against a perfect enemy, several spends score about the same. To choose among them, `hard`
# assumes this probability that the enemy spends as `thrifty` does.
_ENEMY_IS_THRIFTY = 0.12


def counting(view: View, hand: Hand, rng: Random) -> Cards:
    """`hard`'s line-up: count the cards, solve the phase, and pick among the best at random."""
    useful = view.rules.useful_line_ups(hand.cards, hand.deploy_rules)
    if len(useful) == 1 or view.phase in ROUT_PHASES:
        return useful[-1].cards
    options = rout_options(view, FOR_A_MOVE) or _options(view, hand)
    return _softmax_choice(options, TEMPERATURE / 2, rng)


def without_counting(view: View, hand: Hand, rng: Random) -> Cards:
    """Like `counting`, but ignoring the reveals, so a position's solution can be reused."""
    if hand.deploy_rules.last or not hand.deploy_rules.priced:
        return strongest(view, hand, rng)
    solution = solution_at(view._replace(reveals=()), FOR_A_WHOLE_DECK)
    return _softmax_choice(Evaluator(view, solution).options(hand.cards), TEMPERATURE, rng)


def _options(view: View, hand: Hand) -> list[Option]:
    """The useful line-ups, scored against an enemy who is sometimes thrifty."""
    assert view.side is not None
    solution, thrifty = solution_at(view, FOR_A_MOVE), _thrifty_plans(view, ENEMY[view.side])
    options = []
    for option in Evaluator(view, solution).options(hand.cards):
        score = solution.against(view.side, plan_of(option.line_up), thrifty).score(view.side)
        blended = option.score + _ENEMY_IS_THRIFTY * (score - option.score)
        options.append(option._replace(score=blended))
    return options


def _thrifty_plans(view: View, side: Side) -> Mix:
    """What `thrifty` would spend with this side's sample hands, and how often."""
    deploy_rules = view.side_view(side).deploy_rules
    force_cache = force_cache_for(view.rules, deploy_rules)
    hands = sample(unseen(view, side), force_cache, FOR_A_MOVE.hands)
    plans = Counter([_thrifty_plan(forces, deploy_rules.stock or 0) for forces in hands])
    return Mix([count / len(hands) for count in plans.values()], *zip(*plans, strict=True))


@lru_cache(maxsize=2048)
def _thrifty_plan(forces: Forces, stock: int) -> Plan:
    affordable = enumerate(forces[: stock + 1])
    _, spend = max([(force - policy.THRIFTY_PRICE * cost, cost) for cost, force in affordable])
    return Plan(spend, Strength(forces[spend], 0))


def _softmax_choice(options: Sequence[Option], temperature: float, rng: Random) -> Cards:
    weights = [exp(option.score / temperature) for option in options]
    return rng.choices(options, weights)[0].line_up.cards


def rout_options(view: View, sampling: Sampling) -> list[Option]:
    """The useful line-ups, rated by each side's chance of a rout.

    Empty if no rout is near, or if the spend still matters to who wins the battle. The caller must
    rate the battle with the same `sampling`, or the two could disagree on that.
    """
    assert view.hand is not None
    if view.phase in _BEFORE_A_ROUT:
        options = Evaluator(view, solution_at(view, sampling)).options(view.hand.cards)
        scores = [option.score for option in options]
        if max(scores) - min(scores) >= SLIGHT:
            return []
    elif view.phase not in ROUT_PHASES:
        return []
    return Evaluator(view, _rout_solution(view, sampling.hands)).options(view.hand.cards)


def _rout_solution(view: View, hands: int) -> PhaseSolution:
    rules, (stage, stocks) = view.rules, Position.of(view)
    position = Position(stage._replace(honours=_TIED_HONOURS), stocks)
    cards = [unseen(view, side) for side in SIDES]
    counted = sample_profiles(position, rules, cards, Sampling(hands, grouped=False))
    full_decks = [Unseen(view.decks[side], ()) for side in SIDES]
    later = sample_profiles(position, rules, full_decks, FOR_A_WHOLE_DECK)
    ahead = cache(lambda last: _last_phase(last, rules, later))
    return PhaseSolution(position, rules, counted, ahead)


def _last_phase(position: Position, rules: Rules, profiles: Profiles) -> Chances:
    """The chance of a rout in phase 6 or 7, where both sides simply spend all that they can."""
    deploy_rules = position.deploy_rules(rules)
    bonus = deploy_rules[AMERICAN].bonus - deploy_rules[BRITISH].bonus
    american, british = (
        [group[min(stock, MOST_SPENT)] for group in profiles[side]]
        for side, stock in zip(SIDES, position.stocks, strict=True)
    )
    (lead, above), _ = position.stage.results()
    leads = fmean([not_behind(*pair, bonus - lead) for pair in product(american, british)])
    return Chances(leads, 0) if above == AMERICAN else Chances(0, 1 - leads)


def _no_repeats(view: View, hand: Hand, rng: Random) -> Cards:
    """The strongest line-up without a repeated type, until there is nothing to save for."""
    cards = hand.cards if hand.deploy_rules.last else best_line_up(hand.cards, hand.deploy_rules)
    return view.rules.strongest(cards, hand.deploy_rules)


def _thrifty_exchange(view: View, hand: Hand, rng: Random) -> Cards:
    return policy.suggested_exchange(view.rules, hand.cards, hand.deploy_rules)


def _thrifty(view: View, hand: Hand, rng: Random) -> Cards:
    return policy.suggested_line_up(view.rules, hand.cards, hand.deploy_rules)


POLICIES: Mapping[str, Policy] = {
    "greedy": Policy(all_spares),
    "spares": Policy(all_spares, _no_repeats),
    "thrifty": Policy(_thrifty_exchange, _thrifty),
    # A beginner overlooks spares, and mostly spends everything at once.
    "easy": Policy(mixed({all_spares: 1, one_spare: 1}), mixed({strongest: 3, _no_repeats: 1})),
    # Mostly thrifty, with enough exceptions to be unpredictable.
    "medium": Policy(_thrifty_exchange, mixed({_thrifty: 5, without_counting: 1})),
    "hard": Policy(best_exchange, counting),
}
# Plays both sides to tell whether decks are fair. The simple policies favour the Americans, so
# this one spends much like `hard`, but takes less time.
FAIR_TEST = Policy(_thrifty_exchange, without_counting)
