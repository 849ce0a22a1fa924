"""Powder's rules, one test for each."""

import random
from itertools import combinations

import pytest

from app.engine.cards import SIDES, force_of
from app.engine.errors import Refused
from app.engine.game import play
from app.engine.powder import POWDER
from app.engine.view import view_for
from app.strategy.policy import suggested_line_up
from tests.support.games import random_deck_set
from tests.support.stacked import deploy, fought, holding

A, B = SIDES


def deployed(game, side, *cards):
    game = holding(game, side, *cards)
    return play(game, deploy(game, side))


def stocks(game, viewer=None):
    return [view_for(game, viewer).stock(side) for side in SIDES]


def test_the_stocks_start_at_15_and_11():
    assert stocks(fought(rules=POWDER)) == [15, 11]
    assert stocks(fought()) == [None, None]


def test_the_bombardment_is_classic_and_costs_nothing():
    game = fought(rules=POWDER)
    assert deployed(game, B, *["shoot 1"] * 5, "troop 1").british.hand.cost == 0
    with pytest.raises(Refused, match="one-of-each-type"):
        deployed(game, A, "shoot 1", "shoot 2")


@pytest.mark.parametrize(
    ("cards", "cost"),
    [
        ("", 0),
        ("leader 4, fort 3", 0),
        ("shoot 4, shoot 3", 1),
        ("leader 4, shoot 3, fort 3", 1),
        ("leader 4, shoot 3, shoot 2, fort 3", 3),
    ],
)
def test_two_cards_are_free_each_further_costs_one_and_a_repeat_one_more(cards, cost):
    game = deployed(fought(1, rules=POWDER), A, *filter(None, cards.split(", ")))
    assert game.american.hand.cost == cost


def test_a_line_up_may_cost_the_whole_stock_and_no_more():
    game = deployed(deployed(fought(1, rules=POWDER), B, *["troop 1"] * 7), A, "fort 9")
    assert stocks(game) == [15, 0]
    assert deployed(game, B, "troop 1", "shoot 1").british.hand.step == "deployed"
    with pytest.raises(Refused, match="not-enough-powder") as caught:
        deployed(game, B, "troop 1", "troop 1")
    assert caught.value.details == {"cost": 1, "stock": 0}


def test_both_sides_pay_at_the_reveal_win_or_lose_and_until_then_a_cost_is_secret():
    game = deployed(fought(1, rules=POWDER), B, "troop 1", "troop 1", "shoot 1")
    assert stocks(game, A) == stocks(game) == [15, 11]
    assert stocks(deployed(game, A, "fort 9", "fort 9")) == [14, 9]


@pytest.mark.parametrize(("side", "viewer"), [(A, B), (B, A), (A, None), (B, None)])
def test_nothing_in_anothers_view_depends_on_a_spend(side, viewer):
    game = fought(1, rules=POWDER)
    feint, storm = deployed(game, side, "troop 1"), deployed(game, side, *["troop 1"] * 5)
    assert view_for(feint, viewer) == view_for(storm, viewer)


def test_the_menu_has_the_strongest_line_up_for_every_stock_at_its_least_cost():
    chance = random.Random(1)
    for _ in range(150):
        hand = tuple(chance.sample(random_deck_set(chance).decks[A], 7))
        deploy_rules = POWDER.deploy_rules(2, A, 0, chance.randrange(12))
        listed = [cards for size in range(8) for cards in combinations(hand, size)]
        best = [
            max(force_of(cards) for cards in listed if POWDER.cost(cards, deploy_rules) <= spend)
            for spend in range(deploy_rules.stock + 1)
        ]
        useful = POWDER.useful_line_ups(hand, deploy_rules)
        assert [(line_up.force, line_up.cost) for line_up in useful] == [
            (f, best.index(f)) for f in sorted({*best})
        ]
        assert all(POWDER.cost(line_up.cards, deploy_rules) == line_up.cost for line_up in useful)


@pytest.mark.parametrize(
    ("margins", "force"),
    [([1], 4 + 4 + 3 + 2), ([1, -1, -4], 16), ([1, -1, 4], 16), ([1] * 5, 16)],
    ids=["phase 2", "phase 6", "phase 7", "phase 10"],
)
def test_the_suggestion_pays_for_no_1_and_repeats_only_a_3_or_4_until_the_end(margins, force):
    cards = ("fort 4", "leader 4", "fort 3", "shoot 2", "fort 2", "troop 1")
    hand = holding(fought(*margins, rules=POWDER), A, *cards).american.hand
    assert force_of(suggested_line_up(POWDER, hand.cards, hand.deploy_rules)) == force
