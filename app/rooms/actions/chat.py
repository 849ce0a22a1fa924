"""The players' chat."""

from app.rooms.refused import Refused
from app.rooms.room import LINES_SHOWN, Line, Room

from .typed import chat_line

MAX_LINES = 10_000


def check_may_chat(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.opponent != "friend" or room.battle is None:
        raise Refused("nobody-to-chat-with")


def add_line(room: Room, browser: str, text: str, again: bool) -> Room:
    """A line sent `again`, for want of an answer, counts once."""
    check_may_chat(room, browser)
    seat, text = room.seat_of(browser), chat_line(text)
    said = [line.text for line in room.chat if line.seat == seat]
    if not text or (again and said[-1:] == [text]):
        return room
    line = Line(room.chat[-1].number + 1 if room.chat else 1, seat, text)
    if line.number > MAX_LINES:
        raise Refused("chat-full", most=MAX_LINES)
    return room._replace(chat=(*room.chat, line)[-LINES_SHOWN:])
