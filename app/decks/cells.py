"""Splitting a file's text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from .faults import BadDecks, fault
from .header import REQUIRED, missing
from .words import is_whole_card

_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'\A"?sep=[^\r\n]*', re.IGNORECASE)
_ROWS_ABOVE_HEADER = 100

# A file's size is limited before it gets here, and a long cell has a message of its own.
csv.field_size_limit(2**20)


def rows_of(text: str) -> list[list[str]]:
    text = _SEP_LINE.sub("", text)
    delimiter = _delimiter(text)
    # Spaces after a closing quote are only untidy. Anything else there may join two rows.
    text = re.sub(rf'(?m)(?<!")((?:"")*") +(?={re.escape(delimiter)}|\r|$)', r"\1", text)
    rows: list[list[str]] = []
    try:
        rows.extend(map(_unpacked, _split(text, delimiter, strict=True)))
    except csv.Error:
        raise BadDecks(fault(len(rows) + 1, "quotes")) from None
    return rows


def splits(line: str) -> Iterator[list[str]]:
    """The line's cells by each delimiter that it holds."""
    return (next(_split(line, mark), []) for mark in _DELIMITERS if mark in line)


def _unpacked(cells: list[str]) -> list[str]:
    """A spreadsheet that expects another delimiter puts each whole line in one cell."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) != 1 or "\n" in filled[0]:
        return cells
    return next((row for row in splits(filled[0]) if is_whole_card(row) or not missing(row)), cells)


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _delimiter(text: str) -> str:
    """The delimiter with which some row is a header."""
    fewest, row = list(REQUIRED), 0
    for unpack in (list, _unpacked):
        for delimiter in _DELIMITERS:
            for number, cells in enumerate(islice(_split(text, delimiter), _ROWS_ABOVE_HEADER), 1):
                if len(lacking := missing(unpack(cells))) < len(fewest):
                    fewest, row = lacking, number
                if not fewest:
                    return delimiter
    if len(fewest) > 2:
        raise BadDecks(fault(0, "no-header"))
    raise BadDecks(*(fault(row, "no-column", column=column) for column in fewest))
