"""Decoding a deck file, and splitting its text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

import chardet

from .errors import BadDecks, DeckProblem, fault
from .words import REQUIRED, is_complete_card, missing_columns

# Zip (Excel, LibreOffice, Numbers), old Excel, and the XML or HTML that both can write.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"<?xml", b"<html", b"<!DOCTYPE", b"<table")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# CP850 is left out, because the detector mistakes ordinary Windows-1252 for it.
_OLDER = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'\A"?sep=[^\r\n]*', re.IGNORECASE)
_ROWS_ABOVE_HEADER = 100

# Let any cell through: the file's size is already limited, and a long cell gets its own message.
csv.field_size_limit(2**20)


def is_workbook(data: bytes | bytearray) -> bool:
    """Whether this is a spreadsheet's own format. Only the first bytes are needed."""
    return data[:64].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(_WORKBOOKS)


def decode(data: bytes) -> tuple[str, list[DeckProblem]]:
    """The file's text, and a remark if its encoding had to be guessed. Raises BadDecks."""
    encoding = chardet.detect(
        data, include_encodings=[*_UNICODE, *_OLDER], max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
    text = None
    with suppress(UnicodeDecodeError):
        # Some programs pad a file, or end it with DOS's end-of-file character.
        text = encoding and data.decode(encoding).rstrip("\x00\x1a").lstrip("\ufeff")
    if text is None or "\x00" in text:
        raise BadDecks(fault(0, "not-text"))
    return text, [fault(0, "read-as", encoding=_OLDER[encoding])] if encoding in _OLDER else []


def rows_of(text: str) -> list[list[str]]:
    """Split the text into rows of cells, with whichever delimiter it uses. Raises BadDecks."""
    text = _SEP_LINE.sub("", text)
    delimiter = _delimiter(text)
    # Drop spaces after a closing quote. Anything else there is an error, since it may join rows.
    text = re.sub(rf'(?m)(?<!")((?:"")*") +(?={re.escape(delimiter)}|\r|$)', r"\1", text)
    rows: list[list[str]] = []
    try:
        rows.extend(map(_unpacked, _split(text, delimiter, strict=True)))
    except csv.Error:
        raise BadDecks(fault(len(rows) + 1, "quotes")) from None
    return rows


def splits(line: str) -> Iterator[list[str]]:
    """The line split into cells, once for each delimiter that appears in it."""
    return (next(_split(line, mark), []) for mark in _DELIMITERS if mark in line)


def _unpacked(cells: list[str]) -> list[str]:
    """Split a row that a spreadsheet, expecting another delimiter, has packed into one cell."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) != 1 or "\n" in filled[0]:
        return cells
    rows = splits(filled[0])
    return next((row for row in rows if is_complete_card(row) or not missing_columns(row)), cells)


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _delimiter(text: str) -> str:
    """The delimiter that turns some row into a header. If none does, say what is missing."""
    fewest, row = list(REQUIRED), 0
    for unpack in (list, _unpacked):
        for delimiter in _DELIMITERS:
            for number, cells in enumerate(islice(_split(text, delimiter), _ROWS_ABOVE_HEADER), 1):
                if len(lacking := missing_columns(unpack(cells))) < len(fewest):
                    fewest, row = lacking, number
                if not fewest:
                    return delimiter
    if len(fewest) > 2:
        raise BadDecks(fault(0, "no-header"))
    raise BadDecks(*(fault(row, "no-column", column=column) for column in fewest))
