"""The battle of 1775 as a game: a real record, with the built-in decks, that follows history."""

from functools import cache

from app.paths import PACKAGE

from . import record

# The tutorial's screens, in order: "0" is the goal, "1" to "5" are the phases, and "6" is the
# ending. The others are lessons.
STEPS = ("0", "hand", "1", "exchange", "2", "3", "4", "5", "6", "powder")


@cache
def battle_of_1775() -> record.Record:
    return record.read((PACKAGE / "records" / "1775.json").read_bytes())
