"""Room values for the tests that need no server."""

from app.decks.reader import builtin
from app.records.examples import battle_of_1775
from app.rooms.actions import seating
from app.rooms.room import Battle

HOST_BROWSER, GUEST_BROWSER = "host's browser", "guest's browser"


def room_after(moves=None):
    """Two friends' room, after so many moves of the battle of 1775. The host is the American."""
    room = seating.new_room(HOST_BROWSER, "Abigail", "american", builtin(), "friend")
    room = seating.join(room, GUEST_BROWSER, "Thomas")
    record = battle_of_1775()
    return room._replace(battle=Battle.replay(record._replace(moves=record.moves[:moves])))
