"""A player's table as the database has it, and presses made without opening the page."""

from functools import cache
from hashlib import sha256

from sqlmodel import Session

from app.db.connection import FILE_NAME, connect
from app.notifications.presence import FriendPresence
from app.rooms.store.load import load_room
from app.views.game_list import games_of
from app.views.room import room_view_for


@cache
def engine_of(server):
    """An engine keeps its compiled statements even when its connections are disposed of."""
    return connect(server.data / FILE_NAME)


def stored_room(server, player):
    engine = engine_of(server)
    with Session(engine) as session:
        room = load_room(session, player.room_id)
    engine.dispose()
    return room


def stored_view(server, player):
    room, friend = stored_room(server, player), FriendPresence(here=False)
    return room_view_for(
        room, sha256(player.http.cookies.get("bunker_hill", "").encode()).hexdigest(), friend
    )


def fields(server, player):
    table = stored_view(server, player)
    return {"game": table.tag, "turn": table.view.turn, "side": table.side}


def press(server, player, action, **more):
    assert player.post(action, **fields(server, player) | more).status_code == 303


def give_up_phase(server, player):
    """Exchange nothing, and deploy nothing."""
    press(server, player, "exchange")
    press(server, player, "deploy")


async def listed_games(presence, browser):
    await presence.save_rooms_of(browser)
    with presence._rooms.database.read() as session:
        return games_of(session, browser)
