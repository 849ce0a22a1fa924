"""Whether a simulation finds two decks fair."""

from collections import Counter

import pytest

from app.engine.phases import Honours
from app.strategy.simulation import Tally

ENDINGS = (
    Honours("strategic", None),
    Honours(None, "strategic"),
    Honours(None, "total"),
    Honours("moral", "strategic"),
)


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((38, 20, 18, 24), "fair"),
        ((45, 20, 11, 24), "leaning"),
        ((2, 50, 45, 3), "lopsided"),
        ((92, 4, 0, 4), "foregone"),
        ((4, 4, 0, 92), "drawn"),
        ((24, 24, 0, 52), "drawn"),
        ((40, 20, 20, 10), "endless"),
        ((0, 0, 0, 0), "endless"),
    ],
)
def test_the_verdict_on_100_games(counts, verdict):
    endings = Counter(dict(zip(ENDINGS, counts, strict=True)))
    winners = Counter(ending.leader for ending in endings.elements())
    tally = Tally(games=100, stopped=100 - sum(counts), winners=winners, endings=endings)
    assert tally.fairness == verdict
