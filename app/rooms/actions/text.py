"""What players type: names and chat messages, and their limits."""

from app.engine.errors import Refused
from app.i18n.text import one_line
from app.rooms.room import MESSAGES_SHOWN, ChatMessage, Room

MAX_NAME, MAX_MESSAGE = 40, 500
MAX_MESSAGES = 10_000  # For each room.
# Tidying text costs CPU, so text this many times over its limit is refused without being tidied.
_FAR_TOO_LONG = 10


def player_name(text: str) -> str:
    return _tidy_and_check(text, MAX_NAME, "name-too-long")


def _tidy_and_check(text: str, most: int, refusal: str) -> str:
    """Return the text as one clean line, or refuse it if it has more than `most` characters."""
    line = text if len(text) > most * _FAR_TOO_LONG else one_line(text, most)
    if len(line) > most:
        raise Refused(refusal, most=most, length=len(line))
    return line


def check_may_chat(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.opponent != "friend" or room.battle is None:
        raise Refused("nobody-to-chat-with")


def add_message(room: Room, browser: str, text: str, submission_id: str = "") -> Room:
    check_may_chat(room, browser)
    seat, text = room.seat_of(browser), _tidy_and_check(text, MAX_MESSAGE, "line-too-long")
    if not text:
        return room
    message = ChatMessage(room.chat[-1].number + 1 if room.chat else 1, seat, text, submission_id)
    if message.number > MAX_MESSAGES:
        raise Refused("chat-full", most=MAX_MESSAGES)
    return room._replace(chat=(*room.chat, message)[-MESSAGES_SHOWN:])
