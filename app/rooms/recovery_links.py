"""Finding the rooms that a recovery link covers, and changing them all in one commit."""

from collections.abc import Iterable
from contextlib import suppress

from app.engine.errors import Refused
from app.rooms.store.queries import rooms_shared_by, rooms_with_link, rooms_with_provisional

from .actions import recovery
from .registry import LiveRoom, Rooms
from .room import Room


async def make_link(
    rooms: Rooms, live: LiveRoom, asker: str, replaces: str, open_tunnel: str
) -> None:
    friend = recovery.friends_seat(live.room, asker)
    if friend is None:
        return
    with rooms.database.read() as session:
        ids = rooms_shared_by(session, asker, friend.trusted_browsers)
        ids += rooms_with_link(session, friend.recovery_key)
        if used := friend.recovered_by:
            ids += rooms_with_provisional(session, used.browser, friend.recovery_key)
    await rooms.change_together(
        await _with_others(rooms, live, ids),
        lambda found: recovery.make_link(found, asker, replaces, open_tunnel),
    )


def count_games(rooms: Rooms, key: str) -> int:
    with rooms.database.read() as session:
        return len(rooms_with_link(session, key))


async def use_link(
    rooms: Rooms, live: LiveRoom, browser: str, key: str, origin: str, tunnel: str
) -> None:
    with rooms.database.read() as session:
        ids = rooms_with_link(session, key)
    await rooms.change_together(
        await _with_others(rooms, live, ids),
        lambda found: recovery.use_link(found, browser, key, origin, tunnel),
    )


async def trust_in_other_rooms(rooms: Rooms, live: LiveRoom, browser: str, before: Room) -> None:
    """A browser has just played in this room, so trust it wherever it came by a recovery link.

    That is in the rooms that the same link restored or, when the browser begins a new game, in
    its rooms with the same opponent.
    """
    key, opponent = (
        recovery.provisional_key(before, browser),
        recovery.friends_seat(before, browser),
    )
    is_new_game = before.game_number == 1 and before.battle and not before.battle.game.reveals
    if opponent is None or not (key or is_new_game):
        return
    with rooms.database.read() as session:
        ids = set(rooms_with_provisional(session, browser, key or None))
        if ids and not key:
            ids &= set(rooms_shared_by(session, browser, opponent.browsers))
    if ids:
        await rooms.change_together(
            await _with_others(rooms, live, ids),
            lambda found: [recovery.trust(room, browser) for room in found],
        )


async def _with_others(rooms: Rooms, first: LiveRoom, ids: Iterable[str]) -> list[LiveRoom]:
    found = [first]
    for room_id in set(ids) - {first.room.id}:
        with suppress(Refused):  # One damaged or deleted room must not hold up the others.
            found.append(await rooms.get(room_id))
    return found
