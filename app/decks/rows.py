"""Sorting a deck file's rows into headers, cards, comments and other rows to skip."""

import re
from itertools import pairwise, starmap
from statistics import mode

from app.engine.cards import MAX_FORCE
from app.i18n.text import one_line

from .card_row import CardRow
from .cells import rows_of, splits
from .deck_set import MAX_TEXT
from .errors import DeckProblem, fault, listed
from .words import (
    LABEL_WORDS,
    REQUIRED,
    TOTAL_WORDS,
    TYPE_NAMES,
    columns_of,
    is_card,
    is_whole_card,
    missing,
    whole,
    words_in,
)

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


_NUMERIC = ("force", "count")
_DECIMAL = re.compile("[0-9]{1,3},[0-9]{1,3}")


def card_rows(text: str) -> tuple[list[CardRow | DeckProblem], list[DeckProblem]]:
    """Each row that is meant as a card, and remarks on what was left out."""
    rows = rows_of(text)
    usual_width = mode([len(cells) for cells in rows if len(cells) >= len(REQUIRED)] or [0])
    found: list[CardRow | DeckProblem] = []
    ignored: set[tuple[int, str]] = set()
    skipped, comments = [], []
    in_blocks = in_block_comments(rows)
    doubtful: dict[int, str] = {}
    titles: list[str] = []
    columns: list[str] = []
    for number, cells in enumerate(rows, 1):
        if not any(cell.strip() for cell in cells):
            continue
        if not missing(cells) and number not in in_blocks and _replaces(cells, titles):
            titles = [one_line(cell, MAX_TEXT) for cell in cells]
            columns = columns_of(number, titles)
        elif titles and _has_swallowed_a_row(cells, columns):
            found.append(fault(number, "quotes"))
        elif number in in_blocks or is_comment(cells, columns) or not missing(cells):
            comments.append(str(number))
        elif not titles and is_whole_card(cells):
            found.append(fault(number, "above-header"))
        elif titles and (card := _card(number, cells, columns, usual_width)):
            found.append(card)
            if cell := doubtful_cell(cells, columns):
                doubtful[len(found) - 1] = cell
            places = (place for place, cell in enumerate(cells[: len(titles)]) if cell.strip())
            ignored |= {(place, titles[place][:30]) for place in places if not columns[place]}
        else:
            skipped.append(str(number))
    # A mark that every card has is its author's way of writing, and not a comment.
    if len(doubtful) < len(found):
        for place, cell in doubtful.items():
            if isinstance(row := found[place], CardRow):
                found[place] = fault(row.number, "comment-or-card", value=cell[:30])
    named = [f"{at + 1} ({title})" if title else f"{at + 1}" for at, title in sorted(ignored)]
    left_out = {"columns-ignored": named, "rows-commented": comments, "rows-skipped": skipped}
    return found, [fault(0, code, **listed(items)) for code, items in left_out.items() if items]


def _replaces(header: list[str], titles: list[str]) -> bool:
    """Some programs write their header as a comment. Below a plain header, it is only a comment."""
    return not titles or is_commented_header(titles) or not is_commented_header(header)


def _has_swallowed_a_row(cells: list[str], columns: list[str]) -> bool:
    """Whether a quotation mark that was left open has drawn the next rows into one cell."""
    force_place = columns.index("force")
    for place, cell in enumerate(cells):
        for inner in (row for line in cell.splitlines()[1:] for row in splits(line)):
            # The mark that closes the cell may come before the swallowed row's force.
            force = inner[force_place].strip() if force_place < len(inner) else ""
            has_force = 0 < whole(force) <= MAX_FORCE or place < force_place
            if not missing(inner) or (is_card(inner) and has_force):
                return True
    return False


def _card(
    number: int, cells: list[str], columns: list[str], width: int
) -> CardRow | DeckProblem | None:
    """None for a title, a note or a total."""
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
    return CardRow(number, filled)


def _lone(number: int, column: str, cell: str) -> DeckProblem | None:
    """A row of one cell is a title, unless it may be the start of a card, or spell one out."""
    spells_a_card = words_in(cell) & TYPE_NAMES.keys() and re.search(r"\b[0-9]+\b", cell)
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
