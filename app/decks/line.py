"""A row that is meant as a card, as it stands under its header."""

from typing import NamedTuple

from app.wording.tidy import one_line

from .header import Header
from .pack import MAX_TEXT


class Line(NamedTuple):
    number: int
    header: Header
    cells: list[str]
    row: dict[str, str]  # the cells that are read, by column
    decimal_force: bool  # its force was an unquoted 3,0
    doubtful: bool  # or so it seemed: see decimals.py

    def cell(self, place: int) -> str:
        return one_line(self.cells[place], MAX_TEXT) if place < len(self.cells) else ""
