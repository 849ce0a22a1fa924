"""After every commit of a room, check that the database gives the same room back."""

import os
from pathlib import Path

from app.rooms.registry import Rooms
from app.rooms.store.load import load_room

# A server turns an exception into an error page, and may be another process. So failures also go
# to the file that this variable names, and tests/conftest.py reports them as the test's failure.
FAILURES_VARIABLE = "ROUND_TRIP_FAILURES"
_save = Rooms._save


def differences(room, loaded):
    """The names of the fields that differ. Deck sets are compared by their cards."""
    decks = [(each.deck_set.decks, each.deck_set.faces) for each in (room, loaded)]
    room, loaded = room._replace(deck_set=decks[0]), loaded._replace(deck_set=decks[1])
    return [name for name in room._fields if getattr(room, name) != getattr(loaded, name)]


async def _save_and_load(self, changes, other_writes=()):
    await _save(self, changes, other_writes)
    with self.database.read() as session:
        for _, room in changes:
            loaded = load_room(session, room.id)  # None if the host's command has just deleted it.
            if loaded and (lost := differences(room, loaded)):
                _fail(f"Room's {lost} would be lost at a restart: see app/rooms/store/rows.py")


def _fail(message):
    if path := os.environ.get(FAILURES_VARIABLE):
        Path(path).write_text(message)
    raise AssertionError(message)


def check_every_commit():
    Rooms._save = _save_and_load
