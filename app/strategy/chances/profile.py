"""A profile: how much force a side's hands give for each spend, measured on a sample of hands."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle, islice
from operator import mul
from random import Random
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, SIDES, Card, Cards, Decks, Side
from app.engine.game import new_game
from app.engine.phases import FIRST_PHASE, PHASES, DeployRules
from app.engine.rules import Rules, best_line_up
from app.engine.view import view_for

from .odds import good_exchange
from .position import FIRST_STAGE, Position, Stage

# The most powder that the model spends in one phase. A dearer line-up is very rare.
MOST_SPENT = 9
# Hands are sorted into weak, middling and strong ones, and each third has its own way to spend.
THIRDS = 3
# Samples are seeded, so that the same decks always give the same chances.
SEED = 1775
# A scale forgets all once it knows this many hands. The built-in decks give far fewer.
_MOST_SHAPES = 20_000
# In force squared. Some decks always give the same force, and a variance of 0 can't be divided by.
_LEAST_VARIANCE = 0.001


class Strength(NamedTuple):
    """The mean and the variance of a line-up's force."""

    mean: float
    variance: float


# One hand's best force for a spend of at most 0, 1, 2 ... MOST_SPENT powder.
Forces = tuple[int, ...]
# `profile[kind][spend]`. A kind of hand is a third of them, weakest first, or one sampled hand.
Profile = tuple[tuple[Strength, ...], ...]
Profiles = Mapping[Side, Profile]


class ForceCache:
    """Gives the `Forces` of one side's hands, and caches them, since listing line-ups is slow."""

    def __init__(self, rules: Rules, deploy_rules: DeployRules) -> None:
        self._rules, self.deploy_rules = rules, deploy_rules
        self._known: dict[tuple[int, ...], Forces] = {}

    def forces(self, hand: Cards) -> Forces:
        # Two hands are worth the same if they have the same forces, in all and without repeats.
        firsts = [card.force for card in best_line_up(hand, self.deploy_rules)]
        shape = (*sorted([card.force for card in hand]), *sorted(firsts))
        if shape not in self._known:
            if len(self._known) >= _MOST_SHAPES:
                self._known.clear()
            forces = [0] * (MOST_SPENT + 1)
            for line_up in self._rules.useful_line_ups(hand, self.deploy_rules):
                forces[line_up.cost :] = [line_up.force] * (MOST_SPENT + 1 - line_up.cost)
            self._known[shape] = tuple(forces)
        return self._known[shape]


def force_cache_for(rules: Rules, deploy_rules: DeployRules) -> ForceCache:
    """All the phases and sides that allow the same line-ups share one scale."""
    return _force_cache(rules, deploy_rules._replace(bonus=0, stock=MOST_SPENT, last=False))


_force_cache = cache(ForceCache)


def take(pile: list[Card], count: int, rng: Random) -> Cards:
    """Remove cards from a pile at random. This is much quicker than shuffling a large pile."""
    return tuple([pile.pop(int(rng.random() * len(pile))) for _ in range(count)])


def profile_of(hands: Sequence[Forces]) -> Profile:
    ranked, count = sorted(hands, key=sum), len(hands)
    thirds = (ranked[count * n // THIRDS : count * (n + 1) // THIRDS] for n in range(THIRDS))
    return tuple(tuple(map(_strength, zip(*third, strict=True))) for third in thirds)


def _strength(forces: Sequence[int]) -> Strength:
    mean = sum(forces) / len(forces)
    variance = sum(map(mul, forces, forces)) / len(forces) - mean * mean
    return Strength(mean, max(variance, _LEAST_VARIANCE))


FIRST_ATTACK = FIRST_PHASE + 1
# Every stage is dealt at least this share of the runs, however few of them reach it.
_LEAST_SHARE = 0.1
# The sample that measures what a good exchange gains: hands for each run, and draws for each hand.
_GAIN_HANDS, _GAIN_DRAWS = 0.15, 5
_ANY_SECRET = "0" * 64


class _Army(NamedTuple):
    """What one side of a run takes into a phase. The order of its cards means nothing."""

    pile: Cards
    discards: Cards
    stock: int


_Run = tuple[_Army, ...]  # the American army and the British


def profiles_by_stage(decks: Decks, rules: Rules, count: int) -> dict[Stage, Profiles]:
    """The profiles of hands after a good exchange, from `count` runs."""
    rng, least = Random(SEED), max(THIRDS, round(count * _LEAST_SHARE))
    gains = {
        (phase, side): _gains(decks, rules, phase, side, max(1, round(count * _GAIN_HANDS)))
        for phase in (FIRST_PHASE, FIRST_ATTACK)
        for side in SIDES
    }
    profiles: dict[Stage, Profiles] = {}

    def visit(stage: Stage, runs: list[_Run]) -> None:
        # All phases but the bombardment have the same line-ups as the first attack.
        kind = FIRST_PHASE if PHASES[stage.phase].bombardment else FIRST_ATTACK
        deploy_rules = Position(stage, (0, 0)).deploy_rules(rules)
        force_caches = {side: force_cache_for(rules, deploy_rules[side]) for side in SIDES}
        hands: dict[Side, list[Forces]] = {side: [] for side in SIDES}
        by_lead: dict[int, list[_Run]] = defaultdict(list)
        for run in islice(cycle(runs), max(len(runs), least)):
            totals, armies = [], []
            for side, side_state in zip(SIDES, run, strict=True):
                hand, side_state = _deal(side_state, rules, deploy_rules[side], rng)
                forces = force_caches[side].forces(hand)
                spend = _spend(forces, side_state.stock, deploy_rules[side], rng)
                hands[side].append(forces)
                totals.append(forces[spend] + deploy_rules[side].bonus)
                armies.append(_Army(side_state.pile, side_state.discards, side_state.stock - spend))
            by_lead[totals[0] - totals[1]].append(tuple(armies))
        profiles[stage] = {
            side: _raised(profile_of(hands[side]), gains[kind, side]) for side in SIDES
        }
        for following in next_stages(stage):
            # Phase 9 can lead back to phase 8, which keeps the profiles of its first visit.
            if following not in profiles:
                leads = [lead for lead in by_lead if stage.after(lead) == following]
                # If no run gets there, those of every result stand in.
                visit(following, [run for lead in leads or by_lead for run in by_lead[lead]])

    start = tuple(_Army(decks[side], (), rules.opening_stock(side) or 0) for side in SIDES)
    visit(FIRST_STAGE, [start] * count)
    return profiles


def _deal(
    side_state: _Army, rules: Rules, deploy_rules: DeployRules, rng: Random
) -> tuple[Cards, _Army]:
    """A hand after a quick exchange, and the army once that hand has been discarded."""
    pile, discards = list(side_state.pile), list(side_state.discards)
    dealt = _draw(pile, discards, HAND_SIZE, rng)
    out = rules.suggested_exchange(dealt, deploy_rules)
    drawn = _draw(pile, discards, len(out), rng)
    hand = (*[card for card in dealt if card not in out], *drawn)
    return hand, _Army(tuple(pile), (*discards, *dealt, *drawn), side_state.stock)


def _draw(pile: list[Card], discards: list[Card], count: int, rng: Random) -> Cards:
    """As in a real game, the discards become the pile only when it has run out."""
    last: Cards = ()
    if count > len(pile):
        last, pile[:], discards[:] = tuple(pile), discards, []
    return last + take(pile, count - len(last), rng)


def _spend(forces: Forces, stock: int, deploy_rules: DeployRules, rng: Random) -> int:
    """Good play mixes feints and storms, and a random spend is near enough to that for a run."""
    most = min(stock, MOST_SPENT) if deploy_rules.priced else 0
    allowed = most if deploy_rules.last else int(rng.random() * (most + 1))
    return forces.index(forces[allowed])


def _gains(decks: Decks, rules: Rules, phase: int, side: Side, hands: int) -> list[list[float]]:
    """The force that a good exchange adds to a quick one, by third and spend.

    A good exchange is too slow for the runs. The difference needs only a small sample, because
    both exchanges are tried on the same cards.
    """
    seen = view_for(new_game(_ANY_SECRET, decks, rules), side)
    assert seen.hand is not None
    rng, force_cache = Random(SEED), force_cache_for(rules, rules.deploy_rules(phase, side, 0, 0))
    samples: list[list[Forces]] = [[], []]
    for _ in range(hands):
        pile = list(decks[side])
        dealt = take(pile, HAND_SIZE, rng)
        draws = [take(pile.copy(), MAX_EXCHANGE, rng) for _ in range(_GAIN_DRAWS)]
        holding = seen._replace(
            hand=seen.hand._replace(cards=dealt, deploy_rules=force_cache.deploy_rules)
        )
        outs = good_exchange(holding), rules.suggested_exchange(dealt, force_cache.deploy_rules)
        for sample, out in zip(samples, outs, strict=True):
            kept = tuple(card for card in dealt if card not in out)
            sample += [force_cache.forces(kept + drawn[: len(out)]) for drawn in draws]
    good, quick = map(profile_of, samples)
    return [
        [better.mean - worse.mean for better, worse in zip(*thirds, strict=True)]
        for thirds in zip(good, quick, strict=True)
    ]


def _raised(profile: Profile, gains: list[list[float]]) -> Profile:
    return tuple(
        tuple(Strength(one.mean + gain, one.variance) for one, gain in zip(*thirds, strict=True))
        for thirds in zip(profile, gains, strict=True)
    )


def next_stages(stage: Stage) -> list[Stage]:
    return [result for _, result in stage.results() if isinstance(result, Stage)]
