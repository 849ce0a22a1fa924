"""The spend chart's figures, without rendering a page."""

import pytest

from app.engine.cards import ENEMY, SIDES, Card
from app.engine.game import Hand
from app.engine.powder import POWDER
from app.views.hand import EnemyStrength, HandView, Mark

FORCES = {"leader": 6, "troop": 4, "shoot": 3, "blunder": 2, "strategy": 1}
CARDS = tuple(Card(kind, kind, force) for kind, force in FORCES.items())


def spend_chart(phase, side, free, paid):
    """Of a hand whose line-ups have forces of 10, 13, 15 and 16."""
    held = Hand(POWDER.deploy_rules(phase, side, momentum=0, stock=9), "deploy", CARDS)
    hand = HandView(held, POWDER, phase, side, deck=CARDS, discards=())
    return hand.spend_chart(EnemyStrength(ENEMY[side], free, paid, "usual", (), {}))


def columns(chart):
    return [(line_up.cost, total, 100 - top) for line_up, total, top in chart.columns]


def test_each_column_is_as_tall_as_its_total_with_the_bonus():
    chart = spend_chart(2, "american", free=8, paid=15)
    assert columns(chart) == [(0, 13, 68), (1, 16, 84), (2, 18, 95), (3, 19, 100)]
    assert chart.marks == (Mark(58, "8"), Mark(21, "15"))


def test_a_stronger_enemy_sets_the_scale():
    chart = spend_chart(2, "british", free=10, paid=20)
    assert columns(chart) == [(0, 10, 50), (1, 13, 65), (2, 15, 75), (3, 16, 80)]
    assert chart.marks == (Mark(50, "10"), Mark(0, "20"))


def test_marks_that_are_close_have_one_label_and_equal_marks_are_one():
    assert spend_chart(4, "british", free=18, paid=20).marks == (Mark(10, ""), Mark(0, "20"))
    assert spend_chart(4, "british", free=8, paid=8).marks == (Mark(50, "8"),)


@pytest.mark.parametrize(
    ("phase", "side"), [(5, "american"), (5, "british"), (6, "british"), (7, "american")]
)
def test_a_side_that_must_win_by_4_sees_the_margin_above_the_enemy(phase, side):
    chart = spend_chart(phase, side, free=8, paid=16)
    assert (chart.margin, chart.marks) == (4, (Mark(60, "8"), Mark(20, "16")))
    assert chart.margin_tops == (40, 0)


@pytest.mark.parametrize(("phase", "side"), [(6, "american"), (7, "british")])
def test_a_side_that_must_not_lose_by_4_sees_the_margin_below_the_enemy(phase, side):
    chart = spend_chart(phase, side, free=3, paid=20)
    assert (chart.margin, chart.marks) == (-4, (Mark(85, "3"), Mark(0, "20")))
    assert chart.margin_tops == (100, 20)


@pytest.mark.parametrize("side", SIDES)
def test_no_other_phase_has_a_margin(side):
    for phase in (2, 3, 4, 8, 9, 10):
        chart = spend_chart(phase, side, free=8, paid=16)
        assert (chart.margin, chart.margin_tops) == (0, ())
