"""Hints under Powder speak of what is still at stake."""

from collections import OrderedDict
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.errors import Refused
from app.engine.game import play
from app.engine.phases import PHASES
from app.engine.powder import POWDER
from app.engine.view import view_for
from app.strategy import simulation
from app.strategy.chances import book_cache
from app.strategy.chances.position import Chances
from app.strategy.policy import suggested_exchange
from app.strategy.powder.computer import POLICIES
from app.strategy.powder.hints import hint
from app.strategy.review import analysis
from app.strategy.review.replay import after_step, deals
from bench.hints import miss, predictions


@cache
def dealt_games():
    policies = dict.fromkeys(SIDES, POLICIES["thrifty"])
    played = islice(simulation.games(builtin().decks, policies, 1, POWDER), 40)
    return [dealt for game in played for dealt, _ in deals(game.secret, view_for(game, None))]


def spend_hints(phase, side):
    games = [game for game in dealt_games() if game.phase == phase]
    assert games
    return [hint(view_for(after_step(game, side, "exchange", ()), side), []) for game in games]


def with_stocks(phase, **stocks):
    """The sample's hands of a phase, kept as they were dealt, with other stocks."""
    games = [game for game in dealt_games() if game.phase == phase]
    assert games
    for game in games:
        for side, stock in stocks.items():
            side_state = game.side_state(side)
            hand = side_state.hand._replace(
                deploy_rules=side_state.hand.deploy_rules._replace(stock=stock), step="deploy"
            )
            game = game._replace(**{side: side_state._replace(hand=hand)})
        yield game


def advised(found):
    return [spend for spend in found.spends if spend.is_good]


@pytest.mark.parametrize(
    ("phase", "side", "figure"),
    [(6, "british", "rout"), (6, "american", "no-rout"), (7, "american", "rout")],
)
def test_in_a_last_phase_the_strongest_line_up_is_advised(phase, side, figure):
    for found in spend_hints(phase, side):
        assert list(found.spends[0].percents) == [figure]
        assert advised(found) == found.spends[-1:]


def test_with_6_powder_against_none_both_hints_agree_and_hard_saves_for_the_counterattack():
    routs, escapes = [], []
    for game in with_stocks(10, american=6, british=0):
        american, british = (hint(view_for(game, side), []) for side in SIDES)
        routs.append(max(spend.percents["rout"] for spend in advised(american)))
        escapes.append(british.spends[0].percents["no-rout"])
        move = POLICIES["hard"].move(view_for(game, "american"), Random(1))
        assert play(game, move).american.hand.cost <= 3
    assert fmean(routs) > 80
    assert fmean(routs) + fmean(escapes) == pytest.approx(100, abs=5)


def test_on_the_hill_against_no_powder_the_advice_is_for_the_rout():
    on_the_hill = with_stocks(5, american=0, british=6)
    games = [game for game in on_the_hill if game.honours.american in (None, "minor_moral")]
    assert games
    for game in games:
        found = hint(view_for(game, "british"), [])
        assert found.aim == "rout"
        best = max(spend.percents["rout"] for spend in found.spends)
        assert all(spend.percents["rout"] >= best - 3 for spend in advised(found))
        # With no powder kept, the pursuit is two cards against two.
        assert all(spend.percents["rout"] < 70 for spend in found.spends if spend.line_up.cost == 6)
        for spend in found.spends:
            # No enemy totals under 4, so this line-up can't win by 4.
            if spend.line_up.force + game.british.hand.deploy_rules.bonus < 8:
                assert spend.percents["rout"] == 0


def test_on_the_hill_a_plain_win_of_the_phase_is_never_the_aim():
    # The sample has a hand whose spend matters by the rough estimate, but not by the exact one.
    assert {found.aim for side in SIDES for found in spend_hints(5, side)} == {"battle", "rout"}


def test_without_the_decks_own_book_only_hints_that_never_read_a_book_are_given(monkeypatch):
    views = {}
    for game in dealt_games():
        views[game.phase, "exchange"] = view_for(game, "british")
        exchanged = after_step(game, "british", "exchange", ())
        views[game.phase, "deploy"] = view_for(exchanged, "british")
    monkeypatch.setattr(book_cache, "known", lambda decks, rules: None)
    monkeypatch.setattr(book_cache, "stored", lambda rules: pytest.fail("a book stood in"))
    given = set()
    for (phase, step), view in views.items():
        with suppress(Refused):
            hint(view, [])
            given.add((phase, step))
    later_exchanges = {(phase, "exchange") for phase in range(5, 11)}
    assert given == later_exchanges | {(6, "deploy"), (7, "deploy")}


@pytest.mark.slow
def test_the_analysis_of_a_record_uses_its_own_decks_book(monkeypatch):
    decks = {side: cards[1:] for side, cards in builtin().decks.items()}
    game = next(simulation.games(decks, dict.fromkeys(SIDES, POLICIES["thrifty"]), 1, POWDER))
    monkeypatch.setattr(book_cache, "_custom_books", OrderedDict())
    monkeypatch.setattr(book_cache, "work_out", partial(book_cache.work_out, runs=30))
    _, figures = next(analysis.analyse(game))
    opening = analysis.chances(game)[0].score("british")
    assert figures["british"]["chance"] == pytest.approx(opening)


def test_once_the_battle_is_settled_the_phase_is_what_is_played_for():
    settled = [found for side in SIDES for found in spend_hints(8, side) if found.aim != "battle"]
    assert {found.aim for found in settled} == {"phase"}
    assert all(advised(found) == found.spends[-1:] for found in settled)


@pytest.mark.slow
def test_what_a_hint_says_happens_in_every_phase():
    found = predictions(games=300, seed=1)
    tested = {kind: group for kind, group in found.items() if len(group) >= 20}
    assert {kind[0] for kind in tested} == set(PHASES)
    for kind, group in tested.items():
        gap, error = miss(group)
        assert abs(gap) < 3 * error + (0.2 if kind[-1] == "total" else 2), kind
    chances = [
        prediction for kind, group in found.items() if kind[-1] != "total" for prediction in group
    ]
    for least in range(0, 100, 20):
        gap, _ = miss(
            [prediction for prediction in chances if least <= prediction.said <= least + 20]
        )
        assert abs(gap) < 4, least


def test_a_change_of_exchange_is_advised_only_for_a_gain_that_shows():
    changes = set()
    for game in dealt_games()[:30]:
        view = view_for(game, "british")
        selected = suggested_exchange(POWDER, view.hand.cards, view.hand.deploy_rules)
        found = hint(view, [card.id for card in selected])
        changes.add(found.is_change)
        if isinstance(found.best, Chances):
            shown = [chances.percents("british") for chances in (found.best, found.selected)]
        else:
            shown = [round(total, 1) for total in (found.best, found.selected)]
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
