"""After every commit of a room, check that the database gives the same room back."""

from app.rooms.registry import Rooms
from app.rooms.store.load import load_room

_save = Rooms._save


def differences(room, loaded):
    """The names of the fields that differ. Deck sets are compared by their cards."""
    decks = [(one.deck_set.decks, one.deck_set.faces) for one in (room, loaded)]
    room, loaded = room._replace(deck_set=decks[0]), loaded._replace(deck_set=decks[1])
    return [name for name in room._fields if getattr(room, name) != getattr(loaded, name)]


async def _save_and_load(self, changes, other_writes=()):
    await _save(self, changes, other_writes)
    with self.database.read() as session:
        for _, room in changes:
            if loaded := load_room(session, room.id):  # The host's command may have deleted it.
                lost = differences(room, loaded)
                assert not lost, (
                    f"Room's {lost} would be lost at a restart: see rooms/store/rows.py"
                )


def check_every_commit():
    Rooms._save = _save_and_load


def stop_checking():
    """For a test that damages the database on purpose, or measures the server."""
    Rooms._save = _save
