"""The chances of the battle, as each phase begins."""

import json
from random import Random
from statistics import fmean

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.powder import POWDER
from app.engine.rule_sets import RULE_SETS
from app.engine.rules import CLASSIC
from app.records import record
from app.records.examples import battle_of_1775
from app.strategy.chances import book, book_cache
from app.strategy.chances.position import FIRST_STAGE, Position
from app.strategy.chances.profile import MOST_SPENT, force_cache_for, profiles_by_stage
from bench.calibration import ENOUGH, balanced_decks, calibration
from tests.decks.files import command
from tests.support.games import LEGAL, random_deck_set


def test_replay_gives_the_chances_as_each_phase_began(tmp_path):
    classic = tmp_path / "1775.json"
    classic.write_text(json.dumps(record.write(battle_of_1775(), builtin(), {})))
    for path in (classic, next(path for path in LEGAL if path.stem == "path-1-2-3-4-8-10")):
        result = json.loads(command("replay", path, "--json", "--analyse").stdout)
        assert len(result["chances"]) == len(result["phases"])
        assert all(sum(chances.values()) == pytest.approx(1) for chances in result["chances"])
        first = {"american": 0.38, "british": 0.38, "draw": 0.24}
        assert result["chances"][0] == pytest.approx(first, abs=0.03)
        assert "chances" not in json.loads(command("replay", path, "--json").stdout)


def test_decks_without_luck_leave_nothing_to_chance():
    decks = {
        side: tuple(card._replace(type="shoot", force=2) for card in builtin().decks[side])
        for side in SIDES
    }
    chances = book.work_out(decks, CLASSIC, runs=30).chances
    # Seven guns against one card win the bombardment, and the battle with it.
    assert chances[Position(FIRST_STAGE, (0, 0))] == pytest.approx((0, 1), abs=1e-6)


def test_a_winner_has_used_up_more_of_a_small_deck_than_of_a_large_one():
    first_attack = FIRST_STAGE.after(1)
    hill_taken = first_attack.after(-1)

    def british_force_lost(deck):
        profiles = profiles_by_stage(dict.fromkeys(SIDES, deck), CLASSIC, 1000)
        before, after = (
            fmean(group[0].mean for group in profiles[stage]["british"])
            for stage in (first_attack, hill_taken)
        )
        return before - after

    small = builtin().decks["american"][::2]
    large = tuple(card._replace(id=f"{card.id}-{copy}") for card in small for copy in range(11))
    assert british_force_lost(small) > british_force_lost(large) + 0.5


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_any_decks_give_every_stage_a_profile(rules):
    for seed in range(8):
        profiles = profiles_by_stage(random_deck_set(Random(seed)).decks, rules, 10)
        assert set(profiles) == set(book.STAGES)


@pytest.mark.parametrize("phase", [1, 2])
def test_a_cached_hand_has_the_forces_that_the_rules_give_it(phase):
    force_cache, rng = (
        force_cache_for(POWDER, POWDER.deploy_rules(phase, "british", 0, 0)),
        Random(1),
    )
    for _ in range(300):
        hand = tuple(rng.sample(builtin().decks["british"], 7))
        useful = POWDER.useful_line_ups(hand, force_cache.deploy_rules)
        assert force_cache.forces(hand) == tuple(
            max(line_up.force for line_up in useful if line_up.cost <= spend)
            for spend in range(MOST_SPENT + 1)
        )


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_a_book_is_read_as_it_was_written(rules):
    text = book_cache.path_of(rules).read_text(encoding="utf-8")
    assert book_cache.as_json(book_cache.from_json(text, rules)) == text


def test_the_stored_books_are_this_models():
    for rules in (CLASSIC, POWDER):
        assert json.loads(book_cache.path_of(rules).read_text())["model"] == book.MODEL_VERSION


def test_the_sample_changes_only_with_the_models_version():
    """If this fails, raise MODEL_VERSION, run `python -m scripts.books`, and renew the figures."""
    sums = [
        sum(
            strength.mean + strength.variance
            for profiles in profiles_by_stage(builtin().decks, rules, 100).values()
            for side in SIDES
            for group in profiles[side]
            for strength in group
        )
        for rules in (CLASSIC, POWDER)
    ]
    assert (book.MODEL_VERSION, *sums) == pytest.approx((2, 18191.65, 19107.45), abs=0.01)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_the_stored_chances_follow_from_the_stored_profiles(rules):
    stored = book_cache.stored(rules)
    for position in Random(1).choices(list(stored.chances), k=100):
        assert stored.solve(position).chances() == pytest.approx(
            stored.chances[position], abs=0.001
        )


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_the_stored_book_is_what_the_code_works_out(rules):
    fresh = book.work_out(builtin().decks, rules, book.RUNS_FOR_A_STORED_BOOK).chances
    for position, chances in book_cache.stored(rules).chances.items():
        assert chances == pytest.approx(fresh[position], abs=0.002)


@pytest.mark.slow
def test_the_predictions_come_true_with_small_random_decks():
    bands = calibration(balanced_decks(15, seed=1), CLASSIC, 2000)
    misses = [band.miss for band in bands if band.predictions >= ENOUGH]
    assert len(misses) >= 4
    assert max(misses) < 0.04
