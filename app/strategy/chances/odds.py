"""The exact odds of an exchange, from one side's `View` alone.

The possible draws are counted with binomial coefficients, one type of card at a time, which is far
quicker than listing them. Here and elsewhere, `out` is the cards that an exchange gives up.
"""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import combinations, compress
from math import comb
from operator import mul, sub
from random import Random
from typing import NamedTuple

from app.engine.cards import MAX_EXCHANGE, MAX_FORCE, TYPES, Cards, force_of, in_order
from app.engine.game import Hand
from app.engine.phases import DeployRules
from app.engine.view import View

# For each count of cards drawn and force reached, the number of draws that give it.
_Ways = dict[tuple[int, int], int]
# What a card of each force is worth. It never falls as the force rises.
_Worth = tuple[int, ...]
_FORCE = tuple(range(MAX_FORCE + 1))  # the default worth: each card is worth its force
# Under Powder, a card below this share of its deck's mean force is not worth paying for.
_WORTHLESS = 0.52


class _Draw(NamedTuple):
    """What an exchange draws: all of `sure` (a pile that runs out), and `more` cards of `pool`."""

    sure: Cards
    pool: Cards
    more: int


def good_exchange(view: View) -> Cards:
    """The exchange that gives the best mean worth.

    Under the classic rules, that is the force of the best line-up. Under Powder any card can be
    deployed, so the worth of every card in the hand is added to that of the best classic line-up.
    """
    assert view.side is not None and view.hand is not None
    if not view.hand.deploy_rules.priced:
        return best_exchange(means(view))
    deck = view.decks[view.side]
    # Worth is in integer hundredths, so that rounding can't break a tie between equal means.
    floor = round(100 * _WORTHLESS * force_of(deck) / len(deck))
    worth = tuple([max(0, 100 * force - floor) for force in _FORCE])

    def total(cards: Cards) -> int:
        return sum([worth[card.force] for card in cards])

    _, draws = _draws(view)
    # The mean worth of the cards drawn, by how many are exchanged.
    drawn = [total(sure) + (more and more * total(pool) / len(pool)) for sure, pool, more in draws]
    by_out = {out: mean + drawn[len(out)] - total(out) for out, mean in means(view, worth).items()}
    return best_exchange(by_out)


def _draws(view: View) -> tuple[Hand, list[_Draw]]:
    """The hand, and what an exchange of 0, 1, 2 or 3 cards would draw."""
    assert view.side is not None and view.hand is not None
    pile, discards = view.draw_pile, view.side_view(view.side).discards
    return view.hand, [
        _Draw((), pile, count) if count <= len(pile) else _Draw(pile, discards, count - len(pile))
        for count in range(MAX_EXCHANGE + 1)
    ]


def _held(cards: Cards, deploy_rules: DeployRules) -> dict[str, int]:
    """The force that each type of card adds to the best line-up."""
    held: dict[str, int] = {}
    for _, card_type, force in cards:
        if card_type == deploy_rules.unlimited:
            held[card_type] = held.get(card_type, 0) + force
        elif card_type != deploy_rules.barred and force > held.get(card_type, 0):
            held[card_type] = force
    return held


def _copies(pool: Cards) -> dict[str, list[int]]:
    """For each type, the number of cards of each force."""
    copies: dict[str, list[int]] = defaultdict(lambda: [0] * (MAX_FORCE + 1))
    for _, card_type, force in pool:
        copies[card_type][force] += 1
    return copies


@lru_cache(maxsize=2048)
def _worth_with_draw(copies: tuple[int, ...], size: int, count: int, worth: _Worth) -> list[int]:
    """One type's best card after drawing `count` of `size` cards: its worth, summed over all draws.

    The result is indexed by the force that the hand already holds in that type.
    """
    gain, stronger, draws = 0, 0, comb(size, count)
    totals = [each * draws for each in worth]
    for force in range(MAX_FORCE, 0, -1):
        stronger += copies[force]
        # The draws that have at least one card of this force or more.
        reaching = draws - comb(size - stronger, count)
        gain += reaching * (worth[force] - worth[force - 1])
        totals[force - 1] += gain
    return totals


def means(view: View, worth: _Worth = _FORCE) -> dict[Cards, float]:
    """The mean worth of the classic best line-up after each exchange, smallest exchange first."""
    hand, draws = _draws(view)
    cards, deploy_rules, result = in_order(hand.cards), hand.deploy_rules, {}
    # Cards that share a slot compete for it, and only the strongest counts.
    slots = [card.id if card.type == deploy_rules.unlimited else card.type for card in cards]
    strongest_in_slot = tuple(map(slots.index, slots))
    for count, draw in enumerate(draws):
        ways = comb(len(draw.pool), draw.more)
        total, losses = _worth_if_all_stayed(cards, draw, deploy_rules, worth)
        for out, missed in zip(
            combinations(cards, count), _missed(strongest_in_slot, count), strict=True
        ):
            # Integers until the one division, so that equal means are equal floats.
            result[out] = (total - sum(compress(losses, missed))) / ways
    return result


def _worth_if_all_stayed(
    cards: Cards, draw: _Draw, deploy_rules: DeployRules, worth: _Worth
) -> tuple[int, list[int]]:
    """The worth of the best line-up of these cards and the drawn ones, summed over all draws.

    Also what that sum loses when each card goes, once all stronger ones of its type have gone.
    """
    sure, pool, more = draw
    ways, copies, surely_held = comb(len(pool), more), _copies(pool), _held(sure, deploy_rules)
    total, losses = 0, []
    for card_type in TYPES:
        forces = [card.force for card in cards if card.type == card_type]
        floor = surely_held.get(card_type, 0)
        if card_type == deploy_rules.barred:
            losses += [0] * len(forces)
        elif card_type == deploy_rules.unlimited:
            in_pool = sum(map(mul, worth, copies[card_type]))
            total += (floor + sum(forces)) * ways + (
                more and in_pool * comb(len(pool) - 1, more - 1)
            )
            losses += [force * ways for force in forces]
        else:
            by_force = _worth_with_draw(tuple(copies[card_type]), len(pool), more, worth)
            values = [by_force[max(force, floor)] for force in (*forces, 0)]
            total += values[0]
            losses += map(sub, values, values[1:])
    return total, losses


@cache
def _missed(strongest_in_slot: tuple[int, ...], count: int) -> list[list[bool]]:
    """For each exchange of `count` cards: which cards go, with all stronger ones of their slot."""
    return [
        [
            set(out).issuperset(range(first, index + 1))
            for index, first in enumerate(strongest_in_slot)
        ]
        for out in combinations(range(len(strongest_in_slot)), count)
    ]


def sample_hands(view: View, out: Cards, samples: int) -> list[Cards]:
    """Every hand that an exchange may leave or, if there are too many, a seeded sample.

    Every exchange samples the same draws, so that luck doesn't blur the comparison between them.
    """
    hand, draws = _draws(view)
    sure, pool, more = draws[len(out)]
    held = tuple(card for card in hand.cards if card not in out) + sure
    if comb(len(pool), more) <= samples:
        return [held + drawn for drawn in combinations(pool, more)]
    rng, most = Random(1775), min(MAX_EXCHANGE, len(pool))
    return [held + tuple(rng.sample(pool, most)[:more]) for _ in range(samples)]


def best_exchange(all_means: dict[Cards, float]) -> Cards:
    """The exchange with the best mean. Ties go to fewer cards, then to those marked as spare."""
    best = max(all_means.values())
    return min(reversed([out for out, mean in all_means.items() if mean == best]), key=len)


def distribution(view: View, out: Cards) -> dict[int, float]:
    """The chance of each force of the best line-up after one exchange."""
    hand, draws = _draws(view)
    sure, pool, more = draws[len(out)]
    held = _held((*[card for card in hand.cards if card not in out], *sure), hand.deploy_rules)
    ways: _Ways = {(0, sum(held.values())): 1}
    for card_type, copies in _copies(pool).items():
        if card_type == hand.deploy_rules.unlimited:
            for force, number in enumerate(copies):
                ways = _join(ways, {(n, n * force): comb(number, n) for n in range(more + 1)}, more)
        else:
            floor = MAX_FORCE if card_type == hand.deploy_rules.barred else held.get(card_type, 0)
            ways = _join(ways, _improvements(copies, floor, more), more)
    total = comb(len(pool), more)
    return {force: n / total for (drawn, force), n in sorted(ways.items()) if drawn == more and n}


def _improvements(copies: list[int], floor: int, most: int) -> _Ways:
    """Count the draws from one type, by cards drawn and by how far the best exceeds `floor`."""
    ways: _Ways = {}
    for drawn in range(most + 1):
        weaker = 0
        for force in range(floor, MAX_FORCE + 1):
            up_to = comb(sum(copies[: force + 1]), drawn)
            ways[drawn, force - floor], weaker = up_to - weaker, up_to
    return ways


def _join(these: _Ways, those: _Ways, most: int) -> _Ways:
    """Combine the counts for two separate sets of cards, up to `most` cards drawn in all."""
    joined: _Ways = Counter()
    for (drawn, force), ways in those.items():
        for (before, so_far), others in these.items() if ways else ():
            if drawn + before <= most:
                joined[drawn + before, force + so_far] += ways * others
    return joined
