"""Finding the rooms that a recovery link covers, and changing them all in one commit."""

from collections.abc import Iterable
from contextlib import suppress

from app.engine.errors import Refused
from app.rooms.store.queries import rooms_shared_by, rooms_with_link, rooms_with_provisional

from .actions import recovery
from .registry import LiveRoom, Rooms


async def make_link(
    rooms: Rooms, live: LiveRoom, asker: str, replaces: str, open_tunnel: str
) -> None:
    friend = recovery.friends_seat(live.room, asker)
    if friend is None:
        return
    with rooms.database.read() as session:
        ids = rooms_shared_by(session, asker, friend.trusted_browsers)
        ids += rooms_with_link(session, friend.recovery_key)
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


async def trust_everywhere(rooms: Rooms, live: LiveRoom, browser: str, key: str) -> None:
    """A friend who has played in one room is trusted in all that the same link restored."""
    with rooms.database.read() as session:
        ids = rooms_with_provisional(session, browser, key)
    await rooms.change_together(
        await _with_others(rooms, live, ids),
        lambda found: [recovery.trust(room, browser, key) for room in found],
    )


async def _with_others(rooms: Rooms, first: LiveRoom, ids: Iterable[str]) -> list[LiveRoom]:
    found = [first]
    for room_id in set(ids) - {first.room.id}:
        with suppress(Refused):  # One damaged or deleted room must not hold up the others.
            found.append(await rooms.get(room_id))
    return found
