"""A row that describes a card. In a file split by commas, an unquoted 3,0 becomes two cells."""

from typing import NamedTuple

from app.wording.tidy import one_line

from .header import Header
from .pack import MAX_TEXT


class CardRow(NamedTuple):
    number: int
    header: Header
    cells: list[str]
    row: dict[str, str]  # the cells that are read, by column
    decimal_force: bool  # its force was an unquoted 3,0
    doubtful: bool  # that 0 may instead be a cell of its own, which would change the copies

    def cell(self, place: int) -> str:
        return one_line(self.cells[place], MAX_TEXT) if place < len(self.cells) else ""


def line_of(number: int, header: Header, cells: list[str]) -> CardRow:
    """Read a row. If it is longer than its header, drop the 0 of each number split like 3,0."""
    columns, decimal_force, doubtful = header.columns, False, False
    for place in _numeric_places(header) if len(cells) > len(columns) else ():
        if len(cells) > len(columns) and cells[place + 1].strip() in ("0", "00"):
            if columns[place] == "force":
                decimal_force, doubtful = True, _is_doubtful(cells, header, place + 1)
            cells = cells[: place + 1] + cells[place + 2 :]
    pairs = zip(columns, cells, strict=False)
    row = {column: one_line(cell, MAX_TEXT) for column, cell in pairs if column}
    return CardRow(number, header, cells, row, decimal_force, doubtful)


def _numeric_places(header: Header) -> list[int]:
    places = [place for place, column in enumerate(header.columns) if column in ("force", "count")]
    offered = header.offered.get("count")
    # This column may be ignored later, so it must not shift any column that is surely read.
    if offered is not None and not any(header.columns[offered:]):
        places.append(offered)
    return places


def _is_doubtful(cells: list[str], header: Header, zero: int) -> bool:
    """Whether the row also makes sense if the 0 is its own cell, and the last comma is spare."""
    columns = header.columns
    count = columns.index("count") if "count" in columns else header.offered.get("count", -1)
    if count < zero or columns[zero] not in ("count", ""):
        return False
    if any(cell.strip() for cell in cells[len(columns) :]):
        return False
    apart, together = cells[count].strip(), cells[count + 1].strip()
    # If the 0 were its own cell, the card's name or text would be a number, which is unlikely.
    after = count + 1
    if together.isdigit() and (any(columns[after : after + 1]) or after in header.offered.values()):
        return False
    return apart.isdigit() and apart != together
