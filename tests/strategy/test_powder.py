import json
from collections import Counter
from itertools import islice
from random import Random

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.phases import Honours
from app.engine.powder import POWDER
from app.engine.view import view_for
from app.records import record
from app.strategy import simulation
from app.strategy.chances import book_cache
from app.strategy.chances.judgement import judge_line_up
from app.strategy.chances.position import Position, Stage
from app.strategy.powder.computer import POLICIES
from tests.decks.files import command
from tests.support.games import LEGAL, random_deck_set, score, with_other_secrets, worked
from tests.support.server import cli


def first_attack(moves):
    played = record.read(json.dumps(worked("path-1-2-3-4-8-10")).encode())
    return played._replace(moves=played.moves[:moves]).replay()


@pytest.mark.parametrize(
    ("policy", "shares"),
    [("greedy", (0.710, 0.201)), ("spares", (0.508, 0.348)), ("thrifty", (0.464, 0.365))],
)
def test_simulate_reproduces_the_figures_of_the_rules(policy, shares):
    options = ("--rules", "powder", "--american", policy, "--british", policy, "--json")
    result = json.loads(command("simulate", "--games", 800, *options).stdout)
    for side, share in zip(SIDES, shares, strict=True):
        assert result[side] / 800 == pytest.approx(share, abs=1.5 * result["margins"][side])


def test_simulate_repeats_bluffs_by_seed_and_names_the_policies_that_it_has():
    hard = ("simulate", "--rules", "powder", "--games", 20, "--british", "hard")
    assert cli(*hard).stdout == command(*hard).stdout != command(*hard, "--seed", 2).stdout
    assert "stand-pat, spares" in command("simulate", "--american", "thrifty").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "least", "most"), [("hard", 0.61, 1), ("medium", 0.45, 0.54), ("easy", 0, 0.35)]
)
def test_a_levels_score_against_thrifty(level, least, most):
    assert least < score(POWDER, level, "thrifty", 1200) < most


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_plays_legally_with_any_decks(policy):
    for seed in range(12):
        policies = dict.fromkeys(SIDES, POLICIES[policy])
        game = next(simulation.games(random_deck_set(Random(seed)).decks, policies, seed, POWDER))
        assert game.over or game.turn > simulation.MAX_PHASES


def test_hard_plays_sensibly_with_other_decks():
    decks = {
        side: tuple(card._replace(force=2 * card.force) for card in deck[::2])
        for side, deck in builtin().decks.items()
    }
    policies = dict.fromkeys(SIDES, POLICIES["greedy"])
    wins = [
        simulation.Tally.of(islice(simulation.games(decks, pair, 1, POWDER), 150)).winners[
            "british"
        ]
        for pair in (policies, policies | {"british": POLICIES["hard"]})
    ]
    assert wins[1] > wins[0] + 20


def test_hard_feints_and_storms_and_sees_nothing_hidden():
    spends, chance = Counter(), Random(1)
    for game in islice(
        simulation.games(builtin().decks, dict.fromkeys(SIDES, POLICIES["hard"]), 1, POWDER), 100
    ):
        spends.update(reveal.british.cost for reveal in game.reveals if reveal.phase == 2)
    assert spends[0] > 30
    assert sum(spends[cost] for cost in range(5, 12)) > 10
    game = first_attack(9)  # In the second attack the Americans have two good spends.
    games = (game, with_other_secrets(chance, game, "american"))
    moves = [
        [POLICIES["hard"].move(view_for(variant, "american"), Random(n)) for n in range(20)]
        for variant in games
    ]
    assert moves[0] == moves[1]
    assert len(set(moves[0])) > 1


@pytest.mark.parametrize(
    ("phase", "honour", "stocks", "value"),
    [
        (2, None, (15, 11), 0.51),
        (3, "minor_moral", (11, 11), 0.52),
        (3, "minor_moral", (11, 4), 0.94),
        (4, "moral", (6, 9), 0.69),
        (4, "moral", (0, 0), 0.86),
        # This one is what `hard` scored against itself from here, in 1,200 games.
        (8, "major_moral", (0, 5), 0.685),
    ],
)
def test_the_book_agrees_with_a_finer_solver(phase, honour, stocks, value):
    chances = book_cache.stored(POWDER).chances[Position(Stage(phase, Honours(honour), 0), stocks)]
    assert chances.score("american") == pytest.approx(value, abs=0.04)


def test_a_bluff_within_the_mix_is_no_mistake_and_spending_all_at_once_is():
    view = view_for(first_attack(6), "american")
    useful = POWDER.useful_line_ups(view.hand.cards, view.hand.deploy_rules)
    judged = {line_up.cost: judge_line_up(view, line_up.cards) for line_up in useful}
    assert [judged[cost].grade for cost in (0, 1, 8)] == ["good", "good", "poor"]
    assert judged[8].best.score - judged[8].made.score > 0.1


def test_replay_analyses_powder_in_chances():
    path = next(path for path in LEGAL if path.stem == "path-1-2-3-4-8-10")
    phases = json.loads(command("replay", path, "--json", "--analyse").stdout)["analysis"]
    assert [sum(phase[side]["chance"] for side in SIDES) for phase in phases] == pytest.approx(
        [1] * 6
    )
    assert phases[1]["american"]["made"]["cost"] == 8
    assert "spent 8, for a 26% chance" in command("replay", path, "--analyse").stdout
