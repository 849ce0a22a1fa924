"""Finding the rooms that a recovery link covers, and changing them all in one commit."""

from functools import partial

from app.rooms.store.queries import rooms_shared_by, rooms_with_link, rooms_with_provisional

from .actions import recovery
from .registry import LiveRoom, Rooms
from .room import Room


async def make_link(
    rooms: Rooms, live: LiveRoom, asker: str, replaces: str, open_tunnel: str
) -> None:
    """Make one link for all the rooms that `asker` shares with the friend in this room."""
    friend = recovery.friends_seat(live.room, asker)
    if friend is None:
        return
    with rooms.database.read() as session:
        ids = rooms_shared_by(session, asker, friend.trusted_browsers)
        ids += rooms_with_link(session, friend.recovery_key)
        if used := friend.recovered_by:
            ids += rooms_with_provisional(session, used.browser, friend.recovery_key)
    action = partial(recovery.make_link, asker=asker, replaces=replaces, open_tunnel=open_tunnel)
    await rooms.change_together(live, ids, action)


def count_games(rooms: Rooms, key: str) -> int:
    """How many rooms the link with this key covers."""
    with rooms.database.read() as session:
        return len(rooms_with_link(session, key))


async def use_link(
    rooms: Rooms, live: LiveRoom, browser: str, key: str, origin: str, tunnel: str
) -> None:
    """Seat the browser in every room that the link covers."""
    with rooms.database.read() as session:
        ids = rooms_with_link(session, key)
    action = partial(recovery.use_link, browser=browser, key=key, origin=origin, tunnel=tunnel)
    await rooms.change_together(live, ids, action)


async def trust_in_other_rooms(rooms: Rooms, live: LiveRoom, browser: str, before: Room) -> None:
    """After a browser has played in one room, end its provisional status in related rooms.

    These are the rooms that the same recovery link restored or, if the browser has begun a new
    room instead, its other rooms with the same opponent. `before` is the room before it played.
    """
    key = recovery.provisional_key(before, browser)
    opponent = recovery.friends_seat(before, browser)
    is_new_game = before.game_number == 1 and before.battle and not before.battle.game.reveals
    if opponent is None or not (key or is_new_game):
        return
    with rooms.database.read() as session:
        ids = set(rooms_with_provisional(session, browser, key or None))
        if ids and not key:
            ids &= set(rooms_shared_by(session, browser, opponent.browsers))
    if ids:
        await rooms.change_together(
            live, ids, lambda found: [recovery.trust(room, browser) for room in found]
        )
