import json
import random

import pytest

from app.engine.cards import SIDES
from app.engine.phases import LEVELS
from app.engine.view import view_for
from app.records import record
from tests.support.games import random_game, with_other_secrets


@pytest.mark.parametrize("seed", range(60))
def test_a_random_game_keeps_the_invariants(seed):
    deck_set, moves, games = random_game(seed)
    for before, game in zip(games, games[1:], strict=False):  # noqa: RUF007
        for side in SIDES:
            hand, piles, _ = game.side_state(side)
            everywhere = hand.cards + hand.set_aside + piles.draw + piles.discards
            assert sorted(everywhere) == sorted(deck_set.decks[side])
            assert len(hand.cards) == 7
            held, holds = getattr(before.honours, side), getattr(game.honours, side)
            assert LEVELS[side][holds] >= LEVELS[side][held]
            if not game.over:
                assert sorted(view_for(game, side).draw_pile) == sorted(piles.draw)
    written = record.write(record.Record(games[0].secret, deck_set.decks, moves), deck_set, {})
    assert record.read(json.dumps(written).encode()).replay() == games[-1]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("viewer", [*SIDES, None])
def test_what_is_hidden_changes_no_view(seed, viewer):
    rng = random.Random(seed)
    for game in random_game(seed)[2][:-1]:
        other = with_other_secrets(rng, game, viewer)
        assert other != game
        assert view_for(other, viewer) == view_for(game, viewer)
        assert game.secret not in repr(view_for(game, viewer))
