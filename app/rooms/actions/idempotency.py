"""A press counts once: its key is stored with the change that it made."""

from collections.abc import Callable

from app.rooms.room import Room

# This many are kept for each seat, so that one player can't push the other's out.
KEYS_PER_SEAT = 32


def once(room: Room, browser: str, key: str, action: Callable[[Room], Room]) -> Room:
    """Do the action, unless this press has been done. A program's request may have no `key`."""
    if key and any(key in keys for keys in room.idempotency_keys):
        return room
    after = action(room)
    # Even a press that changed nothing is kept: sent again later, it might change something.
    seats = room.seats_of(browser) or after.seats_of(browser)
    if not (key and seats):
        return after
    idempotency_keys = list(room.idempotency_keys)
    idempotency_keys[seats[0]] = (*idempotency_keys[seats[0]], key)[-KEYS_PER_SEAT:]
    return after._replace(idempotency_keys=tuple(idempotency_keys))
