"""Where each card stands in the line of six places, and what an empty place could still draw."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.engine.cards import MAX_EXCHANGE, SIDES, Card, force_of
from app.engine.errors import Refused
from app.engine.game import Move, new_game, play
from app.engine.layout import hand_layout, line_up_layout, types_to_draw
from app.engine.phases import deploy_rules
from app.engine.rules import CLASSIC
from tests.support.games import random_deck_set
from tests.support.stacked import SECRET, ids

USUAL = deploy_rules(2, "british", 0)
BOMBARDMENT = deploy_rules(1, "british", 0)


def cards(text):
    """From text such as "shoot 3, troop 1"."""
    pairs = (card.split() for card in text.split(", "))
    return tuple(Card(f"X{n}", kind, int(force)) for n, (kind, force) in enumerate(pairs))


def forces_by_place(layout):
    return {
        place.type: [card.force for card in place.cards] for place in layout.places if place.cards
    }


@pytest.mark.parametrize(("side", "own_type"), [("american", "fort"), ("british", "attack")])
def test_all_six_places_stand_in_order_though_the_deck_lacks_types(side, own_type):
    deck = cards(", ".join(["strategy 2", "troop 1"] * 5))
    layout = hand_layout(deck[:7], side, USUAL)
    order = ["leader", "troop", "shoot", own_type, "blunder", "strategy"]
    assert [place.type for place in layout.places] == order
    assert forces_by_place(layout) == {"troop": [1], "strategy": [2]}
    assert not any(place.closed for place in layout.places)
    to_draw = types_to_draw(deck, deck[:7], ())
    assert [to_draw[kind] for kind in order] == [0, 2, 0, 0, 0, 1]


def test_of_seven_cards_of_one_type_the_strongest_stands_and_six_are_spares():
    hand = cards(", ".join(f"shoot {force}" for force in (2, 7, 1, 5, 3, 6, 4)))
    layout = hand_layout(hand, "british", USUAL)
    assert (forces_by_place(layout), layout.extras) == ({"shoot": [7]}, ())
    assert [card.force for card in layout.spares] == [6, 5, 4, 3, 2, 1]


def test_the_bombardment_closes_the_attack_place_and_stands_every_shoot_in_the_line():
    hand = cards("shoot 1, attack 4, troop 1, shoot 3, troop 2, shoot 2, leader 1")
    layout = hand_layout(hand, "british", BOMBARDMENT)
    assert forces_by_place(layout) == {"leader": [1], "troop": [2], "shoot": [3, 2, 1]}
    assert [place.type for place in layout.places if place.closed] == ["attack"]
    assert layout.extras == (hand[5], hand[0])
    assert layout.spares == (hand[2], hand[1])


def test_seven_attacks_in_the_bombardment_are_seven_spares():
    hand = cards(", ".join(["attack 2"] * 7))
    layout = hand_layout(hand, "british", BOMBARDMENT)
    assert (forces_by_place(layout), layout.spares) == ({}, hand)


def test_repeats_in_a_line_up_share_their_place_strongest_first():
    line_up = cards("fort 1, troop 2, fort 4, fort 2")
    layout = line_up_layout(line_up, "american", USUAL)
    assert forces_by_place(layout) == {"troop": [2], "fort": [4, 2, 1]}
    assert (layout.extras, layout.spares) == ((line_up[3], line_up[0]), ())


def is_legal(line_up, rules):
    try:
        CLASSIC.check(line_up, rules)
    except Refused:
        return False
    return True


def test_every_card_stands_once_and_the_line_is_the_strongest_legal_line_up():
    rng = Random(1775)
    for _ in range(100):
        side = rng.choice(SIDES)
        rules = deploy_rules(rng.choice([1, 2]), side, 0)
        hand = tuple(rng.sample(random_deck_set(rng, sizes=[17]).decks[side], 7))
        layout = hand_layout(hand, side, rules)
        line = tuple(card for place in layout.places for card in place.cards)
        assert sorted(line + layout.spares) == sorted(hand)
        assert all(card.type == place.type for place in layout.places for card in place.cards)
        subsets = (subset for size in range(8) for subset in combinations(hand, size))
        assert is_legal(line, rules)
        assert force_of(line) == max(force_of(each) for each in subsets if is_legal(each, rules))
        # The layout must not give away the order of the shuffle.
        assert hand_layout(hand[::-1], side, rules) == layout


@pytest.mark.parametrize("pile_size", [0, 1, 2, 3])
def test_the_types_to_draw_are_those_that_an_exchange_really_draws(pile_size):
    rng = Random(pile_size)
    decks = random_deck_set(rng, sizes=[13]).decks
    game = new_game(SECRET, decks)
    hand, piles, _ = game.american
    piles = piles._replace(draw=piles.draw[:pile_size], discards=piles.draw[pile_size:])
    game = game._replace(american=game.american._replace(piles=piles))
    exchange = Move("american", "exchange", ids(hand.cards[:MAX_EXCHANGE]))
    drawn = {
        card
        for secret in range(100)
        for card in play(game._replace(secret=str(secret)), exchange).american.hand.drawn
    }
    expected = Counter(card.type for card in drawn)
    assert types_to_draw(decks["american"], hand.cards, piles.discards) == expected
