"""Tidying what people type."""

import re
import unicodedata

# Direction overrides would scramble the words around a name. Joiners stay: scripts need them.
_DROPPED = re.compile("[\u200b\ufeff\u202a-\u202e\u2066-\u2069]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_MOST_PARTS_OF_A_LETTER = 4


def one_line(text: str, most: int) -> str:
    """The caller refuses a result of over `most` characters."""
    line = _SPACES.sub(" ", _DROPPED.sub("", text)).strip()
    # Composing accents takes quadratic time, so it is spared where it can't bring the line within.
    if len(line) > most * _MOST_PARTS_OF_A_LETTER:
        return line
    return unicodedata.normalize("NFC", line)
