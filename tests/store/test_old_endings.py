"""The migration that fills in old games' endings agrees with the engine."""

import sqlite3
from contextlib import closing

from app.db.connection import connect
from app.db.migrate import migrate
from app.decks.reader import builtin
from app.engine.phases import ENDINGS
from app.records import record
from app.rooms.actions import seating
from app.rooms.room import Battle
from app.rooms.store.rows import writes
from tests.support.games import LEGAL, random_game

UNDO = """
    ALTER TABLE games DROP COLUMN ending;
    ALTER TABLE chat_messages DROP COLUMN reaction;
    ALTER TABLE chat_messages DROP COLUMN game;
    ALTER TABLE chat_messages DROP COLUMN turn;
    ALTER TABLE chat_messages DROP COLUMN phase;
    UPDATE alembic_version SET version_num = '0010';
"""


def battles():
    for path in LEGAL:
        played = record.read(path.read_bytes())
        if played.decks == builtin().decks:
            yield builtin(), Battle.replay(played)
    for seed in range(150):
        deck_set, moves, games = random_game(seed)
        yield deck_set, Battle(str(seed), games[-1], moves)


def test_every_old_game_gets_the_engines_ending_and_a_damaged_one_stops_nothing(tmp_path):
    migrate(path := tmp_path / "games.db")
    engine, expected = connect(path), {}
    with engine.begin() as connection:
        for deck_set, battle in battles():
            room = seating.new_room("browser", "", None, deck_set, "here")._replace(battle=battle)
            expected[room.id] = battle.game.ending
            for statement, values in writes(None, room):
                connection.execute(statement, values)
    engine.dispose()
    damaged = next(room for room, ending in expected.items() if ending == "total-none")
    with closing(sqlite3.connect(path)) as database:
        database.execute(
            "UPDATE moves SET cards = CAST(x'ff41ff' AS TEXT) WHERE room = ?", [damaged]
        )
        database.executescript(UNDO)
    migrate(path)
    with closing(sqlite3.connect(path)) as database:
        assert dict(database.execute("SELECT room, ending FROM games")) == expected | {
            damaged: None
        }
    assert set(expected.values()) == {None, "resigned", *(honours.ending for honours in ENDINGS)}
