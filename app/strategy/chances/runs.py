"""Each stage's profiles, measured on sample battles that reach that stage.

Piles run on from phase to phase, so a side that has just won has often used up its good cards.
How much that matters depends on the decks, and above all on their size. So the sample hands are
dealt as runs: quick battles that keep their piles, as real ones do.
"""

from collections import defaultdict
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from app.engine.cards import HAND_SIZE, MAX_EXCHANGE, SIDES, Card, Cards, Decks, Side
from app.engine.game import new_game
from app.engine.phases import FIRST_PHASE, PHASES, Terms
from app.engine.rules import Rules
from app.engine.view import view

from .exchange import good_exchange
from .position import FIRST_STAGE, Position, Stage
from .profile import (
    MOST_SPENT,
    SEED,
    THIRDS,
    Forces,
    Profile,
    Profiles,
    Strength,
    profile_of,
    scale_of,
    take,
)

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
        terms = Position(stage, (0, 0)).terms(rules)
        scales = {side: scale_of(rules, terms[side]) for side in SIDES}
        hands: dict[Side, list[Forces]] = {side: [] for side in SIDES}
        by_lead: dict[int, list[_Run]] = defaultdict(list)
        for run in islice(cycle(runs), max(len(runs), least)):
            totals, armies = [], []
            for side, army in zip(SIDES, run, strict=True):
                hand, army = _deal(army, rules, terms[side], rng)
                forces = scales[side].forces(hand)
                spend = _spend(forces, army.stock, terms[side], rng)
                hands[side].append(forces)
                totals.append(forces[spend] + terms[side].bonus)
                armies.append(_Army(army.pile, army.discards, army.stock - spend))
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


def _deal(army: _Army, rules: Rules, terms: Terms, rng: Random) -> tuple[Cards, _Army]:
    """A hand after a quick exchange, and the army once that hand has been discarded."""
    pile, discards = list(army.pile), list(army.discards)
    dealt = _draw(pile, discards, HAND_SIZE, rng)
    out = rules.suggested_exchange(dealt, terms)
    drawn = _draw(pile, discards, len(out), rng)
    hand = (*[card for card in dealt if card not in out], *drawn)
    return hand, _Army(tuple(pile), (*discards, *dealt, *drawn), army.stock)


def _draw(pile: list[Card], discards: list[Card], count: int, rng: Random) -> Cards:
    """As in a real game, the discards become the pile only when it has run out."""
    last: Cards = ()
    if count > len(pile):
        last, pile[:], discards[:] = tuple(pile), discards, []
    return last + take(pile, count - len(last), rng)


def _spend(forces: Forces, stock: int, terms: Terms, rng: Random) -> int:
    """Good play mixes feints and storms, and a random spend is near enough to that for a run."""
    most = min(stock, MOST_SPENT) if terms.priced else 0
    allowed = most if terms.last else int(rng.random() * (most + 1))
    return forces.index(forces[allowed])


def _gains(decks: Decks, rules: Rules, phase: int, side: Side, hands: int) -> list[list[float]]:
    """The force that a good exchange adds to a quick one, by third and spend.

    A good exchange is too slow for the runs. The difference needs only a small sample, because
    both exchanges are tried on the same cards.
    """
    seen = view(new_game(_ANY_SECRET, decks, rules), side)
    assert seen.hand is not None
    rng, scale = Random(SEED), scale_of(rules, rules.terms(phase, side, 0, 0))
    samples: list[list[Forces]] = [[], []]
    for _ in range(hands):
        pile = list(decks[side])
        dealt = take(pile, HAND_SIZE, rng)
        draws = [take(pile.copy(), MAX_EXCHANGE, rng) for _ in range(_GAIN_DRAWS)]
        holding = seen._replace(hand=seen.hand._replace(cards=dealt, terms=scale.terms))
        outs = good_exchange(holding), rules.suggested_exchange(dealt, scale.terms)
        for sample, out in zip(samples, outs, strict=True):
            kept = tuple(card for card in dealt if card not in out)
            sample += [scale.forces(kept + drawn[: len(out)]) for drawn in draws]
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
