"""Rooms at a known point of a known game, written into a running server's database."""

import json
import time
from hashlib import sha256

from app.decks.reader import builtin
from app.notifications.last_seen import LastSeen, Progress
from app.notifications.store import last_seen_write
from app.records import record
from app.records.examples import battle_of_1775
from app.rooms.actions import seating
from app.rooms.room import GUEST, HOST, Battle
from app.rooms.store.rows import writes
from tests.support.games import worked
from tests.support.player import Player
from tests.support.stored import engine_of


def browser_of(player):
    player.http.get("/")
    return sha256(player.http.cookies["bunker_hill"].encode()).hexdigest()


def staged(
    server,
    moves=None,
    game=None,
    names=("Abigail", "Thomas"),
    deck_set=None,
    hints=False,
    opponent="friend",
):
    """The American and the British player after so many moves of a record, by default 1775's."""
    played = record.read(json.dumps(worked(game)).encode()) if isinstance(game, str) else game
    played = played or battle_of_1775()
    played = played._replace(moves=played.moves[:moves])
    now = int(time.time())
    host, guest = Player(server.url), Player(server.url)
    room = seating.new_room(browser_of(host), names[0], "american", deck_set or builtin(), opponent)
    if opponent == "friend":
        room = seating.join(room, browser_of(guest), names[1])
    room = room._replace(battle=Battle.replay(played), rules=played.rules, hints=hints)
    room = room._replace(changed_at=now)
    seen = [
        last_seen_write(room.id, seat, LastSeen(Progress.of(room), now)) for seat in (HOST, GUEST)
    ]
    engine = engine_of(server)
    with engine.begin() as connection:
        for statement, values in [*writes(None, room), *(seen if opponent == "friend" else ())]:
            connection.execute(statement, values)
    engine.dispose()
    host.room = guest.room = f"{server.url}/r/{room.id}"
    return host, guest
