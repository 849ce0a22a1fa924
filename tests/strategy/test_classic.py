import json
from random import Random

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES, in_order
from app.engine.game import new_game
from app.engine.rules import CLASSIC, best_line_up
from app.engine.view import view_for
from app.records import record
from app.records.examples import battle_of_1775
from app.strategy import simulation
from app.strategy.chances import odds
from app.strategy.classic import POLICIES, hint
from app.strategy.review import analysis
from tests.decks.files import command
from tests.support.games import LEGAL, random_game, score
from tests.support.listing import listed
from tests.support.server import cli


def test_means_and_distributions_match_a_listing_of_every_draw():
    kinds = set()
    for seed in range(18):
        _, _, games = random_game(seed, sizes=(10, 11, 13, 17, 22))
        for game in {game.turn: game for game in reversed(games[:16]) if not game.over}.values():
            for side in SIDES:
                view = view_for(game, side)
                means = odds.means(view)
                kinds.add((view.hand.deploy_rules.unlimited, min(len(view.draw_pile), 3)))
                assert len(means) == 64
                for out in list(means)[seed % 3 :: 3]:
                    counts = listed(game, side, out)
                    draws = counts.total()
                    assert means[out] == sum(force * n for force, n in counts.items()) / draws
                    assert odds.distribution(view, out) == {f: n / draws for f, n in counts.items()}
    assert kinds == {("shoot", 3), (None, 0), (None, 1), (None, 2), (None, 3)}


@pytest.mark.parametrize(
    "path", [p for p in LEGAL if "powder" not in p.parts], ids=lambda path: path.stem
)
def test_the_analysis_of_a_worked_record(path):
    phases = analysis.analyse(record.read(path.read_bytes()).replay())
    expected = json.loads(path.read_text())["expect_analysis"]
    for (_, figures), worked in zip(phases, expected, strict=True):
        for side in SIDES:
            assert figures[side] == pytest.approx(worked[side], abs=1e-6)


def test_replay_analyses_in_json_and_in_words():
    worked = json.loads(LEGAL[1].read_text())
    result = json.loads(command("replay", LEGAL[1], "--json", "--analyse").stdout)
    del result["chances"]
    first = result.pop("analysis")[0]["british"]
    assert (result, first) == (
        worked["expect"],
        pytest.approx(worked["expect_analysis"][0]["british"]),
    )
    assert (
        f"British: mean force {first['made']:.2f}"
        in command("replay", LEGAL[1], "--analyse").stdout
    )


def test_the_battle_of_1775_follows_history_with_the_builtin_decks():
    game = battle_of_1775().replay()
    assert game.decks == builtin().decks
    path = ((1, "american"), (2, "american"), (3, "american"), (4, "british"), (5, "neither"))
    assert (view_for(game, None).path, game.winner) == (path, "draw")


def test_a_hint_sets_the_best_exchange_beside_the_selected_one():
    view = view_for(list(battle_of_1775().positions())[4], "american")
    found = hint(view, ["A21"])
    assert {card.id for card in found.best.out} == {"A09", "A19", "A25"}
    assert (found.now, found.best.kept, found.selected.kept) == (16, 16, 13)
    for prospect in (found.best, found.selected):
        assert sum(t * p for t, p in prospect.chances.items()) == pytest.approx(prospect.mean)


def test_of_two_equal_cards_a_hint_discards_the_one_marked_spare():
    for number in range(40):
        view = view_for(new_game(f"{number:032x}", builtin().decks), "american")
        marked = best_line_up(in_order(view.hand.cards), view.hand.deploy_rules)
        out = hint(view, []).best.out
        kept = {card[1:] for card in view.hand.cards if card not in out}
        assert [card for card in out if card in marked and card[1:] in kept] == []


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_plays_legally_with_any_decks(policy):
    for seed in range(12):
        deck_set, _, _ = random_game(seed)
        game = next(simulation.games(deck_set.decks, dict.fromkeys(SIDES, POLICIES[policy]), seed))
        assert game.over or game.turn > simulation.MAX_PHASES


def test_hard_plays_the_best_mean():
    view = view_for(next(battle_of_1775().positions()), "british")
    chosen = set(POLICIES["hard"].move(view, Random()).cards)
    means = {frozenset(card.id for card in out): mean for out, mean in odds.means(view).items()}
    assert means[frozenset(chosen)] == max(means.values()) > means[frozenset()]


@pytest.mark.parametrize(("level", "expected"), [("easy", 0.15), ("medium", 0.33)])
def test_a_levels_score_against_hard(level, expected):
    assert score(CLASSIC, level, "hard", 400) == pytest.approx(expected, abs=0.04)


@pytest.mark.parametrize(
    ("policy", "shares", "phases"),
    [("stand-pat", (0.378, 0.382, 0.240), 5.55), ("spares", (0.382, 0.371, 0.247), 5.54)],
)
def test_simulate_reproduces_the_figures_of_the_rules(policy, shares, phases):
    options = ("--games", 1500, "--seed", 7, "--american", policy, "--british", policy, "--json")
    result = json.loads(command("simulate", *options).stdout)
    for winner, share in zip(simulation.WINNERS, shares, strict=True):
        assert result[winner] / 1500 == pytest.approx(share, abs=1.5 * result["margins"][winner])
    assert result["phases_a_game"] == pytest.approx(phases, abs=0.1)
    assert sum(ending["games"] for ending in result["endings"]) == result["phases"]["1"] == 1500


def test_simulate_repeats_by_seed():
    easy = ("simulate", "--games", 50, "--british", "easy", "--seed")
    first = cli(*easy, 1).stdout
    assert "±" in first
    assert first == command(*easy, 1).stdout != command(*easy, 2).stdout
