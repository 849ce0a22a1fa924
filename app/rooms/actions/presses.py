"""A press counts once: its key is stored with the change that it made."""

from collections.abc import Callable

from app.rooms.room import Room

# This many are kept for each seat, so that one player can't push the other's out.
KEPT_A_SEAT = 32


def once(room: Room, browser: str, key: str, action: Callable[[Room], Room]) -> Room:
    """Do the action, unless this press has been done. A program's request may have no `key`."""
    if key and any(key in keys for keys in room.presses):
        return room
    after = action(room)
    # Even a press that changed nothing is kept: sent again later, it might change something.
    seats = room.seats_of(browser) or after.seats_of(browser)
    if not (key and seats):
        return after
    presses = list(room.presses)
    presses[seats[0]] = (*presses[seats[0]], key)[-KEPT_A_SEAT:]
    return after._replace(presses=tuple(presses))
