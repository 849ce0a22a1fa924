"""Finding the rows of cards in a spreadsheet made by hand."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode

from .card_row import CardRow, line_of
from .cells import Grid, grid_of, is_card, split_lone_cell
from .columns import settle_columns
from .entry import Row
from .faults import Fault, fault, listed
from .header import REQUIRED, Header, header_of, missing
from .words import TYPE_WORDS, plain

Rows = Sequence[tuple[int, Row] | Fault]
_TOTALS = ("total", "totals", "totales", "subtotal", "suma")


def card_rows(text: str) -> tuple[Rows, list[Fault]]:
    """Each row that is meant as a card, with its number, and remarks on what was left out."""
    grid = grid_of(text)
    found, skipped = _sift(grid)
    lines = [line for line in found if isinstance(line, CardRow)]
    # If every force in the file has a decimal comma, none of them is in doubt.
    in_doubt = not all(line.decimal_force for line in lines)
    remarks = settle_columns(lines, in_doubt)
    if skipped:
        remarks.append(fault(0, "rows-skipped", **listed(skipped)))
    if grid.delimiter == "," and (zeros := [n.number for n in lines if _has_zero_for_words(n)]):
        remarks.append(fault(0, "zero-as-words", **listed(zeros)))
    rows: list[tuple[int, Row] | Fault] = []
    for line in found:
        if isinstance(line, Fault):
            rows.append(line)
        elif in_doubt and line.doubtful and "count" in line.header.columns:
            rows.append(_doubt(line, grid.delimiter))
        else:
            rows.append((line.number, line.row))
    return rows, remarks


def _sift(grid: Grid) -> tuple[list[CardRow | Fault], list[int]]:
    """The cards and their faults, and the numbers of the other rows that hold anything."""
    found: list[CardRow | Fault] = []
    skipped = []
    # A header that is repeated goes on with the same table.
    headers: dict[tuple[str, ...], Header] = {}
    header = None
    usual = mode([len(cells) for cells in grid.rows if len(cells) >= len(REQUIRED)] or [0])
    for number, cells in enumerate(grid.rows, 1):
        filled = [cell for cell in cells if cell.strip()]
        if not filled:
            continue
        if len(filled) == 1:
            cells = split_lone_cell(filled[0], grid.by_synonyms) or cells
        if not missing(cells, grid.by_synonyms):
            header = headers.setdefault(tuple(cells), header_of(number, cells))
        elif header is None and is_card(cells):
            found.append(fault(number, "above-header"))
        elif header and (line := _line(number, cells, header, usual)):
            found.append(line)
        else:
            skipped.append(number)
    return found, skipped


def _line(number: int, cells: list[str], header: Header, usual: int) -> CardRow | Fault | None:
    line = line_of(number, header, cells)
    inner_lines = [inner for cell in line.cells for inner in cell.splitlines()[1:]]
    if any(split_lone_cell(inner, by_synonyms=False) for inner in inner_lines):
        return fault(number, "quotes")
    if _has_spilled(line.cells, header.columns, usual) and is_card(line.cells):
        return fault(number, "too-many-cells")
    return None if _is_remark({column: cell for column, cell in line.row.items() if cell}) else line


def _doubt(line: CardRow, delimiter: str) -> Fault:
    if delimiter != ",":
        return fault(line.number, "zero-and-spare-cell")
    after = line.header.title(line.header.columns.index("force") + 1)
    return fault(line.number, "decimal-or-zero", force=line.row["force"][:30], column=after or "…")


def _has_zero_for_words(line: CardRow) -> bool:
    """In a row that leaves off its last cells, 3,0 can't be told from a 3 and a card called 0."""
    words = {cell for column, cell in line.row.items() if column not in ("force", "count")}
    return not words.isdisjoint(("0", "00"))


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
    """Whether the row is a heading, a note or a total. If it might be a card, it is not."""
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
