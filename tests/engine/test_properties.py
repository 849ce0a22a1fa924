import json
import random

import pytest

from app.engine.cards import SIDES
from app.engine.phases import FIRST_PHASE, LEVELS, Honours, endings
from app.engine.view import view
from app.records import record
from app.rooms.room import Battle, Room, Seat
from app.rooms.table import table_for
from app.web.render import fragments
from app.web.request.visitor import Visitor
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


def test_there_are_eleven_endings():
    moral = (None, "minor_moral", "moral", "major_moral")
    assert endings(FIRST_PHASE, Honours()) == {
        *((american, british) for american in moral for british in ("strategic", "total")),
        ("total", "strategic"),
        ("strategic", None),
        ("total", None),
    }


def rendered(pack, game, viewer, language):
    seats = tuple(Seat(side, "key", frozenset({side})) for side in SIDES)
    room = Room("room", pack, "friend", "american", seats, Battle("tag", game))
    visitor = Visitor(str(viewer), language, "http://localhost")
    table = table_for(room, visitor.browser)
    return {
        (name, edition): str(fragments.fragment(name, table, visitor))
        for name, edition in fragments.editions(table).items()
    }


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("viewer", [*SIDES, None])
def test_what_is_hidden_changes_neither_view_nor_page(seed, viewer):
    rng = random.Random(seed)
    pack, _, games = random_game(seed)
    language = rng.choice(["en", "es"])
    for game in games[:-1]:
        other = with_other_secrets(rng, game, viewer)
        assert other != game
        assert view(other, viewer) == view(game, viewer)
        assert game.secret not in repr(view(game, viewer))
        assert rendered(pack, other, viewer, language) == rendered(pack, game, viewer, language)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("viewer", [*SIDES, None])
def test_a_fragment_changes_only_with_its_edition(seed, viewer):
    pack, _, games = random_game(seed)
    seen = {}
    for game in games:
        for edition, html in rendered(pack, game, viewer, "en").items():
            assert seen.setdefault(edition, html) == html
