"""The battle of 1775 as a game: a real record, with the built-in decks, that follows history."""

from functools import cache

from app.paths import PACKAGE

from . import record

# The screens that teach the game by it: the goal at 0, the five phases and the ending at 6, with
# the lessons among them.
STEPS = ("0", "hand", "1", "exchange", "2", "3", "4", "5", "6", "powder")


@cache
def battle_of_1775() -> record.Record:
    return record.read((PACKAGE / "records" / "1775.json").read_bytes())
