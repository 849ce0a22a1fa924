"""Tidying what people type."""

import re
import unicodedata

# Direction overrides would scramble the words around a name. Joiners stay: Persian needs them.
_DROPPED = re.compile("[\u200b\ufeff\u202a-\u202e\u2066-\u2069]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_MAX_CODE_POINTS_PER_LETTER = 4
# Characters that are invisible, although their Unicode category suggests otherwise.
_BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0"  # Hangul's fillers
    "\u2800\u303f\ufffc"  # braille's empty cell, a half-width filler, and the object placeholder
    "\U0001d159\U00013441\U00013442"  # music's null notehead, and the hieroglyphic blanks
    "\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"  # what Unicode reserves as default-ignorable
)


def one_line(text: str, most: int) -> str:
    """Tidy text into one line, or "" if nothing in it is visible.

    `most` is the caller's limit on length. A longer line is not cut, so the caller must refuse it.
    """
    line = _SPACES.sub(" ", _DROPPED.sub("", text)).strip()
    if not any(map(_is_visible, line)):
        return ""
    # Composing accents takes quadratic time, so skip it if the line would be too long anyway.
    if len(line) > most * _MAX_CODE_POINTS_PER_LETTER:
        return line
    return unicodedata.normalize("NFC", line)


def _is_visible(char: str) -> bool:
    category = unicodedata.category(char)
    # An unassigned character may be an emoji that is newer than this Python.
    return (category[0] in "LNPS" or category in ("Cn", "Co")) and not _BLANK.match(char)


def isolated(text: str) -> str:
    """Wrap right-to-left text in Unicode isolates, so that it can't reorder the text around it."""
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text
