"""Sorting a file's rows into headers, cards, and those that are skipped."""

import re
from itertools import pairwise, starmap
from statistics import mode

from app.wording.tidy import one_line

from .card_row import Row
from .cells import row_within, rows_of
from .faults import Fault, fault, listed
from .header import REQUIRED, columns_of, missing
from .pack import MAX_TEXT
from .words import LABEL_WORDS, TOTAL_WORDS, TYPE_WORDS, is_card, words_in

_NUMERIC = ("force", "count")
_DECIMAL = re.compile("[0-9]{1,3},[0-9]{1,3}")


def card_rows(text: str) -> tuple[list[Row | Fault], list[Fault]]:
    """Each row that is meant as a card, and remarks on what was left out."""
    rows = rows_of(text)
    usual_width = mode([len(cells) for cells in rows if len(cells) >= len(REQUIRED)] or [0])
    found: list[Row | Fault] = []
    ignored: set[tuple[int, str]] = set()
    skipped = []
    titles: list[str] = []
    for number, cells in enumerate(rows, 1):
        if not any(cell.strip() for cell in cells):
            continue
        if not missing(cells):
            titles = [one_line(cell, MAX_TEXT) for cell in cells]
            columns = columns_of(number, titles)
        elif not titles and is_card(cells):
            found.append(fault(number, "above-header"))
        elif titles and (card := _card(number, cells, columns, usual_width)):
            found.append(card)
            places = (place for place, cell in enumerate(cells[: len(titles)]) if cell.strip())
            ignored |= {(place, titles[place][:30]) for place in places if not columns[place]}
        else:
            skipped.append(str(number))
    named = [f"{at + 1} ({title})" if title else f"{at + 1}" for at, title in sorted(ignored)]
    left_out = {"columns-ignored": named, "rows-skipped": skipped}
    return found, [fault(0, code, **listed(items)) for code, items in left_out.items() if items]


def _card(number: int, cells: list[str], columns: list[str], width: int) -> Row | Fault | None:
    """None for a title, a note or a total."""
    if any(row_within(line) for cell in cells for line in cell.splitlines()[1:]):
        return fault(number, "quotes")
    pairs = zip(columns, (one_line(cell, MAX_TEXT) for cell in cells), strict=False)
    filled = {column: cell for column, cell in pairs if column and cell}
    if not is_card(cells):
        if not filled or any(starmap(_says_total, filled.items())):
            return None
        if len(filled) == 1:
            return _lone(number, *filled.popitem())
    if _has_spilled(cells, columns, width):
        return fault(number, "too-many-cells")
    # In a row that leaves off its last cell, an unquoted 2,5 makes no cell too many.
    for column, after in pairwise(columns[: len(cells)]):
        joined = f"{filled.get(column)},{filled.get(after)}"
        if column in _NUMERIC and after.startswith("text") and _DECIMAL.fullmatch(joined):
            return fault(number, "number-as-text", value=joined)
    return Row(number, filled)


def _lone(number: int, column: str, cell: str) -> Fault | None:
    """A row of one cell is a title, unless it may be the start of a card, or spell one out."""
    spells_a_card = words_in(cell) & TYPE_WORDS.keys() and re.search(r"\b[0-9]+\b", cell)
    may_be_card = spells_a_card or column.startswith("name") or column == "force"
    return fault(number, "lone-cell", value=cell[:30]) if may_be_card else None


def _says_total(column: str, cell: str) -> bool:
    """A card may be called "Total War", so only a side or a type may say more than a label does."""
    words = words_in(cell)
    return bool(words & TOTAL_WORDS) and (column in ("side", "type") or words <= LABEL_WORDS)


def _has_spilled(cells: list[str], columns: list[str], usual_width: int) -> bool:
    """Whether an unquoted delimiter may have pushed part of a cell into the next."""
    if any(cell.strip() for cell in cells[len(columns) :]):
        return True
    # A spare cell that is empty is harmless if it is usual, or if no two cells could be one.
    return len(cells) > max(len(columns), usual_width) and any(
        after.strip().isdigit() if column in _NUMERIC else cell.strip() and after.strip()
        for column, (cell, after) in zip(columns, pairwise(cells), strict=False)
        if column not in ("side", "type")
    )
