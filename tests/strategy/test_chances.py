"""The chances of the battle, as each phase begins."""

import json

import pytest

from app.decks.reader import builtin
from app.engine.cards import SIDES
from app.engine.rule_sets import RULE_SETS
from app.engine.rules import CLASSIC
from app.records import record
from app.records.history import battle_of_1775
from app.strategy.chances import book, book_cache
from app.strategy.chances.position import FIRST_STAGE, Position
from bench.calibration import calibration, lopsided
from tests.support.games import LEGAL
from tests.support.server import cli


def test_replay_gives_the_chances_as_each_phase_began(tmp_path):
    classic = tmp_path / "1775.json"
    classic.write_text(json.dumps(record.write(battle_of_1775(), builtin(), {})))
    for path in (classic, next(path for path in LEGAL if path.stem == "path-1-2-3-4-8-10")):
        result = json.loads(cli("replay", path, "--json", "--analyse").stdout)
        assert len(result["chances"]) == len(result["phases"])
        assert all(sum(one.values()) == pytest.approx(1) for one in result["chances"])
        first = {"american": 0.38, "british": 0.38, "draw": 0.24}
        assert result["chances"][0] == pytest.approx(first, abs=0.03)
        assert "chances" not in json.loads(cli("replay", path, "--json").stdout)


def test_decks_without_luck_leave_nothing_to_chance():
    decks = {
        side: tuple(card._replace(type="shoot", force=2) for card in builtin().decks[side])
        for side in SIDES
    }
    chances = book.work_out(decks, CLASSIC, hands=30).chances
    # Seven guns against one card win the bombardment, and the battle with it.
    assert chances[Position(FIRST_STAGE, (0, 0))] == pytest.approx((0, 1), abs=1e-6)


@pytest.mark.slow
def test_what_is_called_happens_with_a_lopsided_deck():
    bands = calibration(lopsided(), CLASSIC, 2000).values()
    misses = [abs(called - true) for calls, called, true in bands if calls >= 1500]
    assert len(misses) >= 4
    assert max(misses) < 0.04


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_the_stored_book_is_what_the_code_works_out(rules):
    fresh = book.work_out(builtin().decks, rules, book.HANDS_FOR_A_STORED_BOOK).chances
    for position, chances in book_cache.stored(rules).chances.items():
        assert chances == pytest.approx(fresh[position], abs=0.002)
