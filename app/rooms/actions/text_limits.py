"""The limits on what players type."""

from app.engine.refused import Refused
from app.wording.tidy import one_line

MAX_NAME, MAX_LINE = 40, 500
# Text that is longer than this many times its limit is refused without being tidied.
_MOST_UNTIDY = 10


def player_name(text: str) -> str:
    return _within(text, MAX_NAME, "name-too-long")


def chat_line(text: str) -> str:
    return _within(text, MAX_LINE, "line-too-long")


def _within(text: str, most: int, refusal: str) -> str:
    line = text if len(text) > most * _MOST_UNTIDY else one_line(text, most)
    if len(line) > most:
        raise Refused(refusal, most=most, length=len(line))
    return line
