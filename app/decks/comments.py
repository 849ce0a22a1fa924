"""Telling the rows that their author has commented out."""

import re

from .words import is_card

# What starts a comment in one language or another. A spreadsheet's #N/A or #REF! does not.
_MARK = re.compile(r"(?!#N/[AD]|#¡?[A-Z/0]+[!?])(?:#+|//+|/\*+|<!--|--+(?!-*$)|;+|%+|~~|REM |rem )")
# Before a side or a type, these may be a comment mark or a decoration. 'Fort' is only quoted.
_DOUBTFUL_MARK = re.compile(r"([-!*'/>:~\\])(?!.*\1$)")
# "#1 Battery" is an ordinary name.
_NUMBERED = re.compile(r"#[0-9]+\b")
_BLOCK_ENDS = {"/*": "*/", "<!--": "-->"}
_KEYWORDS = ("side", "type")


def in_block_comments(rows: list[list[str]]) -> set[int]:
    """The numbers of the rows from a /* or <!-- to its end."""
    numbers, end = set(), ""
    for number, cells in enumerate(rows, 1):
        line = "".join(cells).strip()
        end = end or next((end for start, end in _BLOCK_ENDS.items() if line.startswith(start)), "")
        if end:
            numbers.add(number)
        if end in line:
            end = ""
    return numbers


def is_commented_header(cells: list[str]) -> bool:
    """A title that is only `#` heads a column of row numbers."""
    first = _first(cells, [])[1]
    return bool(_MARK.match(first)) and not _MARK.fullmatch(first)


def is_comment(cells: list[str], columns: list[str]) -> bool:
    if any(_MARK.match(cell) for cell in _keywords(cells, columns)):
        return True
    column, first = _first(cells, columns)
    if not (mark := _MARK.match(first)):
        return False
    # A name, a text or an id may itself begin with a mark, as in "#1", but not with a space next.
    stands_apart = mark[0].endswith(" ") or not first[mark.end() :][:1].strip()
    return stands_apart or column in ("force", "count") or not is_card(cells)


def doubtful_cell(cells: list[str], columns: list[str]) -> str:
    """In a row that is not plainly a comment, a cell whose mark may have been meant to make one."""
    column, first = _first(cells, columns)
    if _MARK.match(first) and not (column and _NUMBERED.match(first)):
        return first
    return next(filter(_DOUBTFUL_MARK.match, _keywords(cells, columns)), "")


def _first(cells: list[str], columns: list[str]) -> tuple[str, str]:
    """The column and the content of the first cell that is not empty."""
    place = next(place for place, cell in enumerate(cells) if cell.strip())
    return columns[place] if place < len(columns) else "", cells[place].strip()


def _keywords(cells: list[str], columns: list[str]) -> list[str]:
    pairs = zip(columns, cells, strict=False)
    return [cell.strip() for column, cell in pairs if column in _KEYWORDS]
