"""Splitting a file's text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .faults import BadDecks, fault
from .header import REQUIRED, missing
from .words import SIDE_WORDS, TYPE_WORDS, plain

_DELIMITERS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=([^\r\n"])', re.IGNORECASE)
_ROWS_ABOVE_HEADER = 100

# A file's size is limited before it gets here, and a long cell has a message of its own.
csv.field_size_limit(2**20)


class Grid(NamedTuple):
    rows: list[list[str]]
    delimiter: str
    by_synonyms: bool  # True if the header was found only by accepting synonyms.


def grid_of(text: str) -> Grid:
    try:
        delimiter, by_synonyms = _delimiter(text, by_synonyms=False), False
    except BadDecks:
        # Synonyms come second, since a title above the real header may be made of them.
        delimiter, by_synonyms = _delimiter(text, by_synonyms=True), True
    rows = _parse(text, delimiter)
    if _SEP_LINE.match(text) and missing(rows[0], by_synonyms):
        rows[0] = []
    return Grid(rows, delimiter, by_synonyms)


def split_lone_cell(cell: str, by_synonyms: bool) -> list[str]:
    """A spreadsheet that expects another delimiter puts each whole line in one cell."""
    splits = (next(_split(cell, mark), []) for mark in _DELIMITERS if mark in cell)
    return next((each for each in splits if is_card(each) or not missing(each, by_synonyms)), [])


def is_card(cells: list[str]) -> bool:
    words = set(map(plain, cells))
    return not (words.isdisjoint(SIDE_WORDS) or words.isdisjoint(TYPE_WORDS))


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _delimiter(text: str, by_synonyms: bool) -> str:
    """Choose the delimiter with which some row is a header."""
    declared = _SEP_LINE.match(text)
    fewest, row, delimiter = list(REQUIRED), 0, ""
    for candidate in (declared[1] if declared else "") + _DELIMITERS:
        for number, cells in enumerate(islice(_split(text, candidate), _ROWS_ABOVE_HEADER), 1):
            if len(lacking := missing(cells, by_synonyms)) < len(fewest):
                fewest, row, delimiter = lacking, number, candidate
            if not fewest:
                return delimiter
    for cells in islice(_split(text, ","), 5):
        if cells and not missing(split_lone_cell(cells[0], by_synonyms), by_synonyms):
            return ","
    if len(fewest) > 2:
        raise BadDecks(fault(0, "no-header"))
    raise BadDecks(*(fault(row, "no-column", column=column) for column in fewest))


def _parse(text: str, delimiter: str) -> list[list[str]]:
    # A space after a closing quote is untidy. Anything else may mean that rows have run together.
    tidied = re.sub(rf'(?m)" +(?={re.escape(delimiter)}|\r|$)', '"', text)
    for attempt in (text, tidied):
        rows: list[list[str]] = []
        try:
            rows.extend(_split(attempt, delimiter, strict=True))
            return rows
        except csv.Error:
            continue
    raise BadDecks(fault(len(rows) + 1, "quotes"))
