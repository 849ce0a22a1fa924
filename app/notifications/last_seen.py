"""What a player last saw of a room, and which notification is due. These are pure functions."""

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
        """Whether a player who has seen this much has missed a reveal of the game at `now`."""
        return self.game == now.game and self.turn < now.turn


class Notification(NamedTuple):
    """What a Web Push message is about. Comparing two tells whether the news is the same."""

    game: int = 0
    turn: int = 0
    pending: PendingAction = ""
    rules: str = ""  # The rules of the rematch, if one is offered.


class LastSeen(NamedTuple):
    """How much of a room one player has seen, and what they were last notified of."""

    progress: Progress = Progress()
    at: int = 0  # When the player was last at the table.
    notification: Notification = Notification()
    sent_to: frozenset[str] = frozenset()  # The browsers that have been sent `notification`.

    def reveal_waits(self, room: Room) -> bool:
        """Whether the room has a reveal that the player has not watched yet."""
        return self.progress.lacks_a_reveal_of(Progress.of(room))


def after_look(last_seen: LastSeen, room: Room, seat: int, browser: str, now: int) -> LastSeen:
    """A seat's new LastSeen after `browser`, which may be the other seat's, has shown the table."""
    if seat in room.seats_of(browser):
        # Notify a player once, when the game starts waiting for them. While it still waits, keep
        # the record of that notification. Otherwise clear it, ready for the next wait.
        kept = last_seen if room.is_awaited(seat) else LastSeen()
        return kept._replace(progress=Progress.of(room), at=now)
    if room.battle is None:  # The guest's seat was freed, so the next game starts again at 1.
        return LastSeen(at=last_seen.at)
    if room.skips_reveal(seat):  # Autoplay skips this reveal, so count the reveal as seen.
        return last_seen._replace(progress=Progress.of(room))
    return last_seen


def notification_due(room: Room, seat: int, last_seen: LastSeen) -> Notification | None:
    """The notification that a player should get now, if any.

    A player with something to do is notified if they have not seen this phase or ending, or if
    their friend is waiting for them.
    """
    pending, now = room.pending_action(seat), Progress.of(room)
    has_news = last_seen.progress != now or room.is_awaited(seat)
    if not pending or not has_news or room.seats[seat].hidden:
        return None
    offered = room.offer.rules.name if room.offer and pending == "rematch" else ""
    return Notification(now.game, now.turn, pending, offered)


def already_notified(room: Room, last_seen: LastSeen, notification: Notification) -> frozenset[str]:
    """The browsers that already have this notification, or an earlier one that covers it."""
    sent = last_seen.notification
    is_same_turn = (sent.game, sent.turn) == (notification.game, notification.turn)
    # A player who was told of a rematch offer already knows that the battle is over.
    knows_it_is_over = (sent.pending, notification.pending) == ("rematch", "over")
    # A second notification in one turn can only be about the battle's end, so it would spoil a
    # reveal that the player has not watched.
    is_covered = is_same_turn and (knows_it_is_over or last_seen.reveal_waits(room))
    return last_seen.sent_to if sent == notification or is_covered else frozenset()


def message_for(language: Language, room: Room, seat: int, last_seen: LastSeen) -> dict[str, str]:
    """The notification's text and link. It names no card, and never tells a reveal's result."""
    pending = room.pending_action(seat)
    name = room.seats[1 - seat].name or translate(language, "your-friend")
    if last_seen.reveal_waits(room):
        title = translate(language, "reveal-waits")
        body = translate(language, "notification-reveal", name=name)
    else:
        has_resigned = pending == "over" and room.battle and room.battle.game.resigned
        news = "resigned" if has_resigned else pending
        title = translate(language, "pending", pending=pending)
        body = translate(language, "notification", news=news, name=name)
    return {"title": title, "body": body, "path": f"r/{room.id}"}
