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
from app.rooms.actions.moves import ask_rematch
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
    _store(server, [*writes(None, room), *(seen if opponent == "friend" else ())])
    host.room = guest.room = f"{server.url}/r/{room.id}"
    return host, guest


def match_against(server, level, player=None, last="won-by-bombardment"):
    """A player who has won one battle against the computer as the Americans, and then `last`."""
    player = player or Player(server.url)
    rooms = [seating.new_room(browser_of(player), "Abigail", "american", builtin(), level)]
    for game in ("ending-strategic-none", last):
        room = rooms[-1]
        if room.battle.game.over:
            room = ask_rematch(room, browser_of(player), room.battle.tag)
        played = record.read(json.dumps(worked(game)).encode())
        rooms.append(room._replace(battle=Battle.replay(played), changed_at=int(time.time())))
    _store(server, [*writes(None, rooms[1]), *writes(*rooms[1:])])
    player.room = f"{server.url}/r/{rooms[0].id}"
    return player


def _store(server, statements):
    engine = engine_of(server)
    with engine.begin() as connection:
        for statement, values in statements:
            connection.execute(statement, values)
    engine.dispose()
