"""Counting cards under Powder."""

from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean

import pytest

from app.decks.reader import builtin
from app.engine.cards import ENEMY, SIDES, force_of
from app.engine.powder import POWDER
from app.engine.view import view_for
from app.strategy import simulation
from app.strategy.chances import book_cache, counting
from app.strategy.chances.counting import Unseen, reach, unseen
from app.strategy.powder.computer import POLICIES
from app.strategy.powder.hints import hint
from app.strategy.review.replay import after_step, deals
from tests.support.games import random_deck_set, with_other_secrets


def phases(decks, games):
    played = simulation.games(decks, dict.fromkeys(SIDES, POLICIES["thrifty"]), 1, POWDER)
    for game in islice(played, games):
        yield from islice(deals(game.secret, view_for(game, None)), 12)


def clear_caches():
    for function in (book_cache._solve_counted, counting._profile, counting.sample, counting.reach):
        function.cache_clear()


@pytest.mark.parametrize("seed", range(12))
def test_the_count_is_the_real_piles_before_the_deal_with_any_decks(seed):
    for dealt, reveal in phases(
        random_deck_set(Random(seed)).decks if seed else builtin().decks, 5
    ):
        for side in SIDES:
            hand, piles, _ = dealt.side_state(side)
            exchanged = after_step(dealt, side, "exchange", reveal.hand(side).set_aside)
            cards = unseen(view_for(exchanged, side), side)
            assert cards == unseen(view_for(dealt, ENEMY[side]), side)
            if len(cards.pile) >= len(hand.cards):
                assert set(cards.pile) == {*hand.cards, *piles.draw}
                assert set(cards.discards) == set(piles.discards)
            else:
                assert set(cards.pile) == set(hand.cards[: len(cards.pile)])
                assert set(cards.discards) == {*hand.cards[len(cards.pile) :], *piles.draw}


@pytest.mark.parametrize("seed", range(4))
def test_hidden_cards_and_a_restart_change_no_hint_and_no_move(seed, monkeypatch):
    # A hint needs a book. Any will do here, and making one for each pair of decks takes seconds.
    monkeypatch.setattr(book_cache, "known", lambda decks, rules: book_cache.stored(rules))
    rng = Random(seed)
    for dealt, _ in phases(random_deck_set(rng).decks if seed else builtin().decks, 1):
        side, answers = rng.choice(SIDES), []
        game = after_step(dealt, side, "exchange", ())
        for variant in (game, with_other_secrets(rng, game, side)):
            clear_caches()
            view = view_for(variant, side)
            answers.append((hint(view, []), POLICIES["hard"].move(view, Random(1))))
        assert answers[0] == answers[1]


def test_the_counted_reach_is_true_on_average_and_closer_than_the_whole_decks():
    counted, uncounted = [], []
    for dealt, reveal in phases(builtin().decks, 150):
        for side in SIDES if dealt.phase == 3 else ():
            deploy_rules = reveal.hand(side).deploy_rules._replace(stock=5)
            total = (
                force_of(POWDER.strongest(reveal.hand(side).cards, deploy_rules))
                + deploy_rules.bonus
            )
            counted.append(
                reach(unseen(view_for(dealt, None), side), POWDER, deploy_rules)[1] - total
            )
            uncounted.append(reach(Unseen(dealt.decks[side], ()), POWDER, deploy_rules)[1] - total)
    errors = [sqrt(fmean(miss * miss for miss in misses)) for misses in (counted, uncounted)]
    assert abs(fmean(counted)) < 0.5
    assert errors[0] < 0.9 * errors[1]
