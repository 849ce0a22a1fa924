"""The notice that a player is owed. This follows from what is stored, so it outlives a restart."""

from app.rooms.room import Room
from app.wording.language import Language, say

from .seen import Notice, Progress, Seen


def notice_owed(room: Room, seat: int, seen: Seen) -> Notice | None:
    """One is owed if the player has not seen this phase or ending, or the other can only wait."""
    call, now = room.call(seat), Progress.of(room)
    if not call or room.seats[seat].hidden or (seen.progress == now and not room.is_awaited(seat)):
        return None
    offered = room.offer.rules.name if room.offer and call == "rematch" else ""
    return Notice(now.game, now.turn, call, offered)


def already_told(room: Room, seen: Seen, notice: Notice) -> frozenset[str]:
    """The browsers that need not be sent this notice."""
    sent = seen.notice
    # Only a finished battle has a second notice in one turn, which would give a reveal away.
    # And a player who was told of an offer knows that the battle is over.
    is_no_news = seen.reveal_waits(room) or (sent.call, notice.call) == ("rematch", "over")
    is_same_turn = (sent.game, sent.turn) == (notice.game, notice.turn)
    return seen.sent_to if sent == notice or (is_same_turn and is_no_news) else frozenset()


def in_words(language: Language, room: Room, seat: int, seen: Seen) -> dict[str, str]:
    """A notice names no card, and never tells the result of a reveal."""
    call = room.call(seat)
    resigned = call == "over" and room.battle and room.battle.game.resigned
    name = room.seats[1 - seat].name or say(language, "your-friend")
    if seen.reveal_waits(room):
        title, body = say(language, "reveal-waits"), say(language, "notice-reveal", name=name)
    else:
        title = say(language, "call", call=call)
        body = say(language, "notice", news="resigned" if resigned else call, name=name)
    return {"title": title, "body": body, "path": f"r/{room.id}"}
