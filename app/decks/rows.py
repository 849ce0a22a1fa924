"""Finding the table of cards in a spreadsheet made by hand."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from statistics import mode

from app.wording.tidy import one_line

from .faults import BadDecks, Fault, fault
from .pack import MAX_TEXT
from .words import COLUMN_WORDS, SIDE_WORDS, TYPE_WORDS, plain

Row = Mapping[str, str]
_REQUIRED = ("side", "type", "force", "name")
_DELIMITERS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=([^\r\n"])', re.IGNORECASE)
_ROWS_ABOVE_HEADER = 100
_BARE = {"name": "name_en", "nombre": "name_es", "text": "text_en", "texto": "text_es"}
_TOTALS = ("total", "totals", "totales", "subtotal", "suma")
_OTHER_LANGUAGE = {"en": "es", "es": "en"}

# A file's size is limited before it gets here, and a long cell has a message of its own.
csv.field_size_limit(2**20)


def card_rows(text: str) -> Iterator[tuple[int, Row] | Fault]:
    """Each row that is meant as a card, as its number and its cells by column."""
    delimiter, columns = _delimiter(text), None
    rows = _parse(text, delimiter)
    usual = mode([len(cells) for cells in rows if len(cells) >= len(_REQUIRED)] or [0])
    for number, cells in enumerate(rows, 1):
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) == 1:
            cells = _split_lone_cell(filled[0]) or cells
        if filled and not _missing(cells):
            columns = _columns(number, cells)
        elif filled and columns is None and _is_card(cells):
            yield fault(number, "above-header")
        elif filled and columns is not None:
            yield from _card_row(number, cells, columns, usual)


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _missing(cells: list[str]) -> list[str]:
    found = {COLUMN_WORDS.get(plain(cell), "") for cell in cells}
    found = {_BARE.get(column, column).split("_")[0] for column in found}
    return [column for column in _REQUIRED if column not in found]


def _delimiter(text: str) -> str:
    """The one that gives a header."""
    declared = _SEP_LINE.match(text)
    fewest, row, delimiter = list(_REQUIRED), 0, ""
    for candidate in (declared[1] if declared else "") + _DELIMITERS:
        for number, cells in enumerate(islice(_split(text, candidate), _ROWS_ABOVE_HEADER), 1):
            if len(missing := _missing(cells)) < len(fewest):
                fewest, row, delimiter = missing, number, candidate
            if not fewest:
                return delimiter
    if any(
        not _missing(_split_lone_cell(cells[0])) for cells in islice(_split(text, ","), 5) if cells
    ):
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


def _split_lone_cell(cell: str) -> list[str]:
    """A spreadsheet that expects another delimiter puts each whole line in one cell."""
    splits = (next(_split(cell, delimiter), []) for delimiter in _DELIMITERS)
    return next((cells for cells in splits if _is_card(cells) or not _missing(cells)), [])


def _is_card(cells: list[str]) -> bool:
    words = set(map(plain, cells))
    return not (words.isdisjoint(SIDE_WORDS) or words.isdisjoint(TYPE_WORDS))


def _columns(number: int, header: list[str]) -> list[str]:
    columns = [COLUMN_WORDS.get(plain(cell), "") for cell in header]
    named = set(columns)
    for place, column in enumerate(columns):
        if column in _BARE:
            kind, language = _BARE[column].split("_")
            # Beside `name_en`, a bare `name` must be the Spanish one.
            columns[place] = (
                f"{kind}_{_OTHER_LANGUAGE[language] if _BARE[column] in named else language}"
            )
    twice = [column for column, count in Counter(columns).items() if column and count > 1]
    if twice:
        cells = [one_line(header[columns.index(column)], 30)[:30] for column in twice]
        raise BadDecks(*(fault(number, "column-twice", column=cell) for cell in cells))
    return columns


def _card_row(
    number: int, cells: list[str], columns: list[str], usual: int
) -> Iterator[tuple[int, Row] | Fault]:
    for place, column in enumerate(columns[: len(cells)]):
        # An unquoted 3,0 among commas has become two cells.
        split = len(cells) > len(columns) and cells[place + 1].strip() in ("0", "00")
        if split and column in ("force", "count"):
            cells = cells[: place + 1] + cells[place + 2 :]
    row = {
        column: one_line(cell, MAX_TEXT)
        for column, cell in zip(columns, cells, strict=False)
        if column
    }
    lines = [line for cell in cells for line in cell.splitlines()[1:]]
    if any(map(_split_lone_cell, lines)):
        yield fault(number, "quotes")
    elif _has_spilled(cells, columns, usual) and _is_card(cells):
        yield fault(number, "too-many-cells")
    elif not _is_remark({column: cell for column, cell in row.items() if cell}):
        yield number, row


def _has_spilled(cells: list[str], columns: list[str], usual: int) -> bool:
    """Whether an unquoted delimiter may have pushed part of a cell into the next."""
    if any(cell.strip() for cell in cells[len(columns) :]):
        return True
    return len(cells) > max(len(columns), usual) and any(
        after.strip().isdigit() if column in ("force", "count") else cell.strip() and after.strip()
        for column, (cell, after) in zip(columns, pairwise(cells), strict=False)
        if column not in ("side", "type")
    )


def _is_remark(filled: Row) -> bool:
    """A heading, a note or a row of totals. Whatever might be a card is not one."""
    if not filled:
        return True
    column, first = next(iter(filled.items()))
    if len(filled) == 1:
        words = set(map(plain, re.split(r"\W+", first)))
        card_like = not words.isdisjoint(TYPE_WORDS) and any(word.isdigit() for word in words)
        return not (card_like or column.startswith("name") or column == "force")
    # A card may be called "Total War", so a name counts only where there is no side or type.
    labels = [filled[column] for column in ("side", "type") if column in filled] or filled.values()
    return any(plain(label.split()[0]) in _TOTALS for label in labels)
