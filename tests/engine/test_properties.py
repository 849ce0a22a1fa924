import json
import random

import pytest

from app.engine.cards import SIDES
from app.engine.phases import LEVELS
from app.engine.view import view
from app.records import record
from tests.support.games import random_game, with_other_secrets


@pytest.mark.parametrize("seed", range(60))
def test_a_random_game_keeps_the_invariants(seed):
    pack, moves, games = random_game(seed)
    for before, game in zip(games, games[1:], strict=False):  # noqa: RUF007
        for side in SIDES:
            hand, piles, _ = game.army(side)
            everywhere = hand.cards + hand.set_aside + piles.draw + piles.discards
            assert sorted(everywhere) == sorted(pack.decks[side])
            assert len(hand.cards) == 7
            held, holds = getattr(before.honours, side), getattr(game.honours, side)
            assert LEVELS[side][holds] >= LEVELS[side][held]
            if not game.over:
                assert sorted(view(game, side).draw_pile) == sorted(piles.draw)
    written = record.write(record.Record(games[0].secret, pack.decks, moves), pack, {})
    assert record.read(json.dumps(written).encode()).replay() == games[-1]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("viewer", [*SIDES, None])
def test_what_is_hidden_changes_no_view(seed, viewer):
    rng = random.Random(seed)
    for game in random_game(seed)[2][:-1]:
        other = with_other_secrets(rng, game, viewer)
        assert other != game
        assert view(other, viewer) == view(game, viewer)
        assert game.secret not in repr(view(game, viewer))
