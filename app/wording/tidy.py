"""Tidying what people type."""

import re
import unicodedata

# Direction overrides would scramble the words around a name. Joiners stay: scripts need them.
_DROPPED = re.compile("[\u200b\ufeff\u202a-\u202e\u2066-\u2069]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


def one_line(text: str) -> str:
    return _SPACES.sub(" ", _DROPPED.sub("", unicodedata.normalize("NFC", text))).strip()
