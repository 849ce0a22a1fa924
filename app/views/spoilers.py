"""Keeping a phase's result hidden until the visitor has watched its reveal at the table.

The table plays the reveal, so it is sent the result and withholds it in the browser. Every other
page gets its room from `as_seen`, and so can't tell the result, whatever it shows.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from app.engine.game import Reveal
from app.notifications.last_seen import Progress
from app.rooms.room import ChatMessage, Room


class SeenRoom(NamedTuple):
    room: Room  # While a reveal waits, this has no battle and no offer of the next one.
    reveals: tuple[Reveal, ...]  # The reveals of the present battle that the visitor has seen.

    def without_early_reactions(self, chat: Iterable[ChatMessage]) -> list[ChatMessage]:
        """The messages, except reactions to a reveal that the visitor has yet to watch."""
        seen = self.room.game_number, len(self.reveals)
        return [
            message
            for message in chat
            if not message.reaction or (message.reaction.game, message.reaction.turn) <= seen
        ]


def as_seen(room: Room, seen: Progress | None) -> SeenRoom:
    """The room for a visitor who has `seen` this much of it. None means all of it."""
    reveals = room.battle.game.reveals if room.battle else ()
    if seen is None or not seen.lacks_a_reveal_of(Progress.of(room)):
        return SeenRoom(room, reveals)
    return SeenRoom(room._replace(battle=None, offer=None), reveals[: seen.turn - 1])


def seen_parameter(game_number: int, reveals: int) -> str:
    """The value of `?seen=` in the table's links, which says how much that table has shown."""
    return f"{game_number}-{reveals}"


def read_seen_parameter(value: str, room: Room) -> Progress:
    """A link from an earlier game, or a garbled one, has shown none of this game's reveals."""
    found = re.fullmatch(rf"{room.game_number}-([0-9]{{1,9}})", value)
    return Progress(room.game_number, turn=1 + (int(found[1]) if found else 0))
