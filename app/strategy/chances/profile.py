"""A profile: how much force a side's hands typically give for each spend of powder.

Hands are sorted into groups (weak, middling and strong), since each group spends differently. A
profile holds the mean and variance of the force for every group and spend. It is measured on runs:
quick simulated battles, which carry their piles from phase to phase as a real battle does.
"""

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
from app.strategy.policy import suggested_exchange

from .odds import good_exchange
from .position import FIRST_STAGE, Position, Stage

# The most powder that the model spends in one phase. A dearer line-up is very rare.
MOST_SPENT = 9
_GROUPS = 3
FIRST_ATTACK = FIRST_PHASE + 1
# Samples are seeded, so that the same decks always give the same chances.
SEED = 1775
# A ForceCache is emptied when it reaches this size. The built-in decks need far fewer entries.
_MAX_CACHED_HANDS = 20_000
# Some decks always give the same force, and a variance of 0 can't be divided by.
_LEAST_VARIANCE = 0.001
# Every stage is dealt at least this share of the runs, however few of them reach it.
_LEAST_SHARE = 0.1
# The size of the sample in `_exchange_gains`: hands per run, and draws per hand.
_GAIN_HANDS, _GAIN_DRAWS = 0.15, 5
_ANY_SECRET = "0" * 64


class Strength(NamedTuple):
    """The mean and the variance of a line-up's force."""

    mean: float
    variance: float


# One hand's best force for a spend of at most 0, 1, 2 ... MOST_SPENT powder.
Forces = tuple[int, ...]
# Indexed as `profile[group][spend]`.
Profile = tuple[tuple[Strength, ...], ...]
Profiles = Mapping[Side, Profile]
_Gains = list[list[float]]  # Forces to add to a profile's means, indexed like the profile.


class ForceCache:
    """Gives the `Forces` of one side's hands, and caches them, since listing line-ups is slow."""

    def __init__(self, rules: Rules, deploy_rules: DeployRules) -> None:
        self._rules, self.deploy_rules = rules, deploy_rules
        self._cache: dict[tuple[int, ...], Forces] = {}

    def forces(self, hand: Cards) -> Forces:
        # Hands share an entry if their cards have the same forces, and so do their best line-ups.
        firsts = [card.force for card in best_line_up(hand, self.deploy_rules)]
        key = (*sorted([card.force for card in hand]), *sorted(firsts))
        if key not in self._cache:
            if len(self._cache) >= _MAX_CACHED_HANDS:
                self._cache.clear()
            forces = [0] * (MOST_SPENT + 1)
            for line_up in self._rules.useful_line_ups(hand, self.deploy_rules):
                forces[line_up.cost :] = [line_up.force] * (MOST_SPENT + 1 - line_up.cost)
            self._cache[key] = tuple(forces)
        return self._cache[key]


def force_cache_for(rules: Rules, deploy_rules: DeployRules) -> ForceCache:
    """The cache that is shared by all phases and sides that allow the same line-ups."""
    return _force_cache(rules, deploy_rules._replace(bonus=0, stock=MOST_SPENT, last=False))


_force_cache = cache(ForceCache)


def _take(pile: list[Card], count: int, rng: Random) -> Cards:
    """Remove cards from a pile at random. This is much quicker than shuffling a large pile."""
    return tuple([pile.pop(int(rng.random() * len(pile))) for _ in range(count)])


def profile_of(hands: Sequence[Forces]) -> Profile:
    """Sort sample hands into equal groups, weakest first, and summarize each group."""
    ranked, count = sorted(hands, key=sum), len(hands)
    groups = (ranked[count * n // _GROUPS : count * (n + 1) // _GROUPS] for n in range(_GROUPS))
    return tuple(tuple(map(_strength, zip(*group, strict=True))) for group in groups)


def _strength(forces: Sequence[int]) -> Strength:
    mean = sum(forces) / len(forces)
    variance = sum(map(mul, forces, forces)) / len(forces) - mean * mean
    return Strength(mean, max(variance, _LEAST_VARIANCE))


class _Army(NamedTuple):
    """What one side of a run takes into a phase. The order of its cards means nothing."""

    pile: Cards
    discards: Cards
    stock: int


_Run = tuple[_Army, ...]  # the American army and the British


def profiles_by_stage(decks: Decks, rules: Rules, count: int) -> dict[Stage, Profiles]:
    """Both sides' profiles at every stage, after a good exchange, measured on `count` runs."""
    rng, least = Random(SEED), max(_GROUPS, round(count * _LEAST_SHARE))
    gains = {
        (phase, side): _exchange_gains(decks, rules, phase, side, count)
        for phase in (FIRST_PHASE, FIRST_ATTACK)
        for side in SIDES
    }
    profiles: dict[Stage, Profiles] = {}

    def measure(stage: Stage, runs: list[_Run]) -> None:
        """Play this stage in every run, and pass each run on to the stage that it reaches."""
        # All phases but the bombardment have the same line-ups as the first attack.
        like_phase = FIRST_PHASE if PHASES[stage.phase].bombardment else FIRST_ATTACK
        deploy_rules = Position(stage, (0, 0)).deploy_rules(rules)
        force_caches = {side: force_cache_for(rules, deploy_rules[side]) for side in SIDES}
        hands: dict[Side, list[Forces]] = {side: [] for side in SIDES}
        by_lead: dict[int, list[_Run]] = defaultdict(list)
        for run in islice(cycle(runs), max(len(runs), least)):
            totals, armies = [], []
            for side, army in zip(SIDES, run, strict=True):
                hand, army = _deal(army, rules, deploy_rules[side], rng)
                forces = force_caches[side].forces(hand)
                spend = _random_spend(forces, army.stock, deploy_rules[side], rng)
                hands[side].append(forces)
                totals.append(forces[spend] + deploy_rules[side].bonus)
                armies.append(_Army(army.pile, army.discards, army.stock - spend))
            by_lead[totals[0] - totals[1]].append(tuple(armies))
        profiles[stage] = {
            side: _with_gains(profile_of(hands[side]), gains[like_phase, side]) for side in SIDES
        }
        for following in stage.next_stages():
            # Phase 9 can lead back to phase 8, which keeps the profiles measured first.
            if following not in profiles:
                leads = [lead for lead in by_lead if stage.after(lead) == following]
                # If no run reaches that stage, all the runs are used.
                measure(following, [run for lead in leads or by_lead for run in by_lead[lead]])

    start = tuple(_Army(decks[side], (), rules.opening_stock(side) or 0) for side in SIDES)
    measure(FIRST_STAGE, [start] * count)
    return profiles


def _deal(army: _Army, rules: Rules, deploy_rules: DeployRules, rng: Random) -> tuple[Cards, _Army]:
    """A hand after a quick exchange, and the army once that hand has been discarded."""
    pile, discards = list(army.pile), list(army.discards)
    dealt = _draw(pile, discards, HAND_SIZE, rng)
    out = suggested_exchange(rules, dealt, deploy_rules)
    drawn = _draw(pile, discards, len(out), rng)
    hand = (*[card for card in dealt if card not in out], *drawn)
    return hand, _Army(tuple(pile), (*discards, *dealt, *drawn), army.stock)


def _draw(pile: list[Card], discards: list[Card], count: int, rng: Random) -> Cards:
    """As in a real game, the discards become the pile only when it has run out."""
    last: Cards = ()
    if count > len(pile):
        last, pile[:], discards[:] = tuple(pile), discards, []
    return last + _take(pile, count - len(last), rng)


def _random_spend(forces: Forces, stock: int, deploy_rules: DeployRules, rng: Random) -> int:
    """Good players mix small and large spends, so a random spend is close enough for a run."""
    most = min(stock, MOST_SPENT) if deploy_rules.priced else 0
    allowed = most if deploy_rules.last else int(rng.random() * (most + 1))
    return forces.index(forces[allowed])  # the cheapest spend that buys this force


def _exchange_gains(decks: Decks, rules: Rules, phase: int, side: Side, runs: int) -> _Gains:
    """The force that a good exchange adds to a quick one, by group and spend.

    A good exchange is too slow for the runs. The difference needs only a small sample, because
    both exchanges are tried on the same cards.
    """
    view = view_for(new_game(_ANY_SECRET, decks, rules), side)
    assert view.hand is not None
    rng, force_cache = Random(SEED), force_cache_for(rules, rules.deploy_rules(phase, side, 0, 0))
    deploy_rules = force_cache.deploy_rules
    samples: list[list[Forces]] = [[], []]
    for _ in range(max(1, round(runs * _GAIN_HANDS))):
        pile = list(decks[side])
        dealt = _take(pile, HAND_SIZE, rng)
        draws = [_take(pile.copy(), MAX_EXCHANGE, rng) for _ in range(_GAIN_DRAWS)]
        holding = view._replace(hand=view.hand._replace(cards=dealt, deploy_rules=deploy_rules))
        outs = good_exchange(holding), suggested_exchange(rules, dealt, deploy_rules)
        for sample, out in zip(samples, outs, strict=True):
            kept = tuple(card for card in dealt if card not in out)
            sample += [force_cache.forces(kept + drawn[: len(out)]) for drawn in draws]
    good, quick = map(profile_of, samples)
    return [
        [better.mean - worse.mean for better, worse in zip(*groups, strict=True)]
        for groups in zip(good, quick, strict=True)
    ]


def _with_gains(profile: Profile, gains: _Gains) -> Profile:
    return tuple(
        tuple(Strength(mean + gain, variance) for (mean, variance), gain in zip(*pair, strict=True))
        for pair in zip(profile, gains, strict=True)
    )
