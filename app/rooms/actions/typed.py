"""The limits on what players type."""

from app.rooms.room import Refused
from app.wording.tidy import one_line

MAX_NAME, MAX_LINE = 40, 500


def player_name(text: str) -> str:
    return _within(text, MAX_NAME, "name-too-long")


def chat_line(text: str) -> str:
    return _within(text, MAX_LINE, "line-too-long")


def _within(text: str, most: int, refusal: str) -> str:
    line = one_line(text)
    if len(line) > most:
        raise Refused(422, refusal, most=most, length=len(line))
    return line
