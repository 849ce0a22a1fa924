"""Hints under Powder speak of what is still at stake."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.powder import POWDER
from app.engine.view import view
from app.strategy import simulation
from app.strategy.chances.position import Chances
from app.strategy.powder.advice import hint
from app.strategy.powder.policies import POLICIES
from app.strategy.review.phases import after_step, deals


@cache
def dealt_games():
    policies = dict.fromkeys(SIDES, POLICIES["thrifty"])
    played = islice(simulation.games(builtin().decks, policies, 1, POWDER), 40)
    return [dealt for game in played for dealt, _ in deals(game.secret, view(game, None))]


def spend_hints(phase, side):
    games = [game for game in dealt_games() if game.phase == phase]
    assert games
    return [hint(view(after_step(game, side, "exchange", ()), side), []) for game in games]


@pytest.mark.parametrize(
    ("phase", "side", "aim"),
    [(6, "british", "rout"), (6, "american", "no-rout"), (7, "american", "rout")],
)
def test_in_a_last_phase_the_strongest_line_up_is_advised(phase, side, aim):
    for found in spend_hints(phase, side):
        assert found.aim == aim
        assert [spend for spend in found.spends if spend.is_good] == found.spends[-1:]


def test_before_a_counterattack_powder_may_be_worth_keeping():
    found = spend_hints(10, "american")
    assert {one.aim for one in found} == {"rout"}
    assert any(not one.spends[-1].is_good for one in found)
    assert {one.aim for one in spend_hints(10, "british")} == {"no-rout"}


def test_once_the_battle_is_settled_the_phase_is_what_is_played_for():
    settled = [one for side in SIDES for one in spend_hints(5, side) if one.aim != "battle"]
    assert {one.aim for one in settled} == {"phase"}
    assert all(one.spends[-1].is_good for one in settled)


def test_a_change_of_exchange_is_advised_only_for_a_gain_that_shows():
    changes = set()
    for game in dealt_games()[:30]:
        seen = view(game, "british")
        ticked = POWDER.suggested_exchange(seen.hand.cards, seen.hand.terms)
        found = hint(seen, [card.id for card in ticked])
        changes.add(found.is_change)
        if isinstance(found.best, Chances):
            shown = [one.percents("british") for one in (found.best, found.ticked)]
        else:
            shown = [round(one, 1) for one in (found.best, found.ticked)]
        assert found.is_change == (shown[0] != shown[1])
    assert changes == {True, False}


def test_the_three_chances_add_up_to_100():
    chance = Random(1)
    for _ in range(500):
        american = chance.random()
        chances = Chances(american, chance.uniform(0, 1 - american))
        shown = chances.percents("british")
        assert sum(shown.values()) == 100
        assert abs(shown["win"] - 100 * chances.british) < 1
