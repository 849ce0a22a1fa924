"""The battle of 1775 as a game: a real record, with the built-in decks, that follows history."""

from functools import cache

from app.paths import PACKAGE

from . import record


@cache
def battle_of_1775() -> record.Record:
    return record.read((PACKAGE / "records" / "1775.json").read_bytes())
