"""What the player in a seat has last seen of a room, and the last notice that they were sent."""

from typing import NamedTuple

from app.rooms.room import Call, Room


class Progress(NamedTuple):
    """How far a room has come."""

    game: int = 0
    turn: int = 0
    over: bool = False

    @classmethod
    def of(cls, room: Room) -> "Progress":
        if room.battle is None:
            return cls()
        return cls(room.game_number, room.battle.game.turn, room.battle.game.over)


class Notice(NamedTuple):
    """What a Web Push message is about. Equal notices are sent to a browser only once."""

    game: int = 0
    turn: int = 0
    call: Call = ""
    rules: str = ""  # Those of the rematch that is offered.


class Seen(NamedTuple):
    progress: Progress = Progress()
    at: int = 0  # When the player was last here.
    notice: Notice = Notice()
    sent_to: frozenset[str] = frozenset()  # The browsers that have had the notice.

    def reveal_waits(self, room: Room) -> bool:
        now = Progress.of(room)
        return self.progress.game == now.game and self.progress.turn < now.turn


def after_visit(seen: Seen, room: Room, seat: int, browser: str, now: int) -> Seen:
    """What one seat has seen, once `browser` has had the room's table before it."""
    if seat in room.seats_of(browser):
        # A player who is awaited has had their notice. Any other gets one if they come to be.
        kept = seen if room.is_awaited(seat) else Seen()
        return kept._replace(progress=Progress.of(room), at=now)
    if room.battle is None:  # The seat was freed, and the next game has the same number.
        return Seen(at=seen.at)
    if room.skips_reveal(seat):  # It will not be shown to them, so it does not wait for them.
        return seen._replace(progress=Progress.of(room))
    return seen
