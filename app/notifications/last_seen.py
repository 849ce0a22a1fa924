"""What a player last saw of a room, and the notification that they are due."""

from typing import NamedTuple

from app.i18n.messages import Language, translate
from app.rooms.room import PendingAction, Room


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

    def lacks_a_reveal_of(self, now: "Progress") -> bool:
        """Whether someone who has seen this much has a reveal of the present game still to see."""
        return self.game == now.game and self.turn < now.turn


class Notification(NamedTuple):
    """What a Web Push message is about. Equal notices are sent to a browser only once."""

    game: int = 0
    turn: int = 0
    pending: PendingAction = ""
    rules: str = ""  # Those of the rematch that is offered.


class LastSeen(NamedTuple):
    progress: Progress = Progress()
    at: int = 0  # When the player was last here.
    notification: Notification = Notification()
    sent_to: frozenset[str] = frozenset()  # The browsers that have had the notice.

    def reveal_waits(self, room: Room) -> bool:
        return self.progress.lacks_a_reveal_of(Progress.of(room))


def after_visit(last_seen: LastSeen, room: Room, seat: int, browser: str, now: int) -> LastSeen:
    """What one seat has seen, once `browser` has had the room's table before it."""
    if seat in room.seats_of(browser):
        # A player who is awaited has had their notice. Any other gets one if they come to be.
        kept = last_seen if room.is_awaited(seat) else LastSeen()
        return kept._replace(progress=Progress.of(room), at=now)
    if room.battle is None:  # The seat was freed, and the next game has the same number.
        return LastSeen(at=last_seen.at)
    if room.skips_reveal(seat):  # It will not be shown to them, so it does not wait for them.
        return last_seen._replace(progress=Progress.of(room))
    return last_seen


def notification_due(room: Room, seat: int, last_seen: LastSeen) -> Notification | None:
    """One is owed if the player has not seen this phase or ending, or the other can only wait."""
    pending, now = room.pending_action(seat), Progress.of(room)
    if (
        not pending
        or room.seats[seat].hidden
        or (last_seen.progress == now and not room.is_awaited(seat))
    ):
        return None
    offered = room.offer.rules.name if room.offer and pending == "rematch" else ""
    return Notification(now.game, now.turn, pending, offered)


def already_notified(room: Room, last_seen: LastSeen, notification: Notification) -> frozenset[str]:
    """The browsers that need not be sent this notice."""
    sent = last_seen.notification
    # Only a finished battle has a second notice in one turn, which would give a reveal away.
    # And a player who was told of an offer knows that the battle is over.
    is_no_news = last_seen.reveal_waits(room) or (sent.pending, notification.pending) == (
        "rematch",
        "over",
    )
    is_same_turn = (sent.game, sent.turn) == (notification.game, notification.turn)
    return (
        last_seen.sent_to if sent == notification or (is_same_turn and is_no_news) else frozenset()
    )


def in_words(language: Language, room: Room, seat: int, last_seen: LastSeen) -> dict[str, str]:
    """A notice names no card, and never tells the result of a reveal."""
    pending = room.pending_action(seat)
    resigned = pending == "over" and room.battle and room.battle.game.resigned
    name = room.seats[1 - seat].name or translate(language, "your-friend")
    if last_seen.reveal_waits(room):
        title, body = (
            translate(language, "reveal-waits"),
            translate(language, "notification-reveal", name=name),
        )
    else:
        title = translate(language, "pending", pending=pending)
        body = translate(
            language, "notification", news="resigned" if resigned else pending, name=name
        )
    return {"title": title, "body": body, "path": f"r/{room.id}"}
