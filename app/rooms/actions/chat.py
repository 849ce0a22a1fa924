"""The players' chat."""

from app.engine.refused import Refused
from app.rooms.room import LINES_SHOWN, ChatLine, Room

from .text_limits import chat_line

MAX_LINES = 10_000


def check_may_chat(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.opponent != "friend" or room.battle is None:
        raise Refused("nobody-to-chat-with")


def add_line(room: Room, browser: str, text: str, press: str = "") -> Room:
    check_may_chat(room, browser)
    seat, text = room.seat_of(browser), chat_line(text)
    if not text:
        return room
    line = ChatLine(room.chat[-1].number + 1 if room.chat else 1, seat, text, press)
    if line.number > MAX_LINES:
        raise Refused("chat-full", most=MAX_LINES)
    return room._replace(chat=(*room.chat, line)[-LINES_SHOWN:])
