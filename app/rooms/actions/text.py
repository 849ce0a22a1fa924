"""What players type: names and chat messages, and their limits."""

from app.engine.errors import Refused
from app.i18n.text import one_line
from app.rooms.room import MESSAGES_SHOWN, ChatMessage, Room

MAX_NAME, MAX_MESSAGE = 40, 500
# Text that is longer than this many times its limit is refused without being tidied.
_MOST_UNTIDY = 10


def player_name(text: str) -> str:
    return _within(text, MAX_NAME, "name-too-long")


def chat_message(text: str) -> str:
    return _within(text, MAX_MESSAGE, "line-too-long")


def _within(text: str, most: int, refusal: str) -> str:
    line = text if len(text) > most * _MOST_UNTIDY else one_line(text, most)
    if len(line) > most:
        raise Refused(refusal, most=most, length=len(line))
    return line


MAX_MESSAGES = 10_000


def check_may_chat(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.opponent != "friend" or room.battle is None:
        raise Refused("nobody-to-chat-with")


def add_message(room: Room, browser: str, text: str, submission_id: str = "") -> Room:
    check_may_chat(room, browser)
    seat, text = room.seat_of(browser), chat_message(text)
    if not text:
        return room
    line = ChatMessage(room.chat[-1].number + 1 if room.chat else 1, seat, text, submission_id)
    if line.number > MAX_MESSAGES:
        raise Refused("chat-full", most=MAX_MESSAGES)
    return room._replace(chat=(*room.chat, line)[-MESSAGES_SHOWN:])
