"""Sort a deck file's rows into headers, cards and rows to skip, and check each card's cells."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise, starmap
from statistics import mode
from typing import NamedTuple

from app.engine.cards import FOREIGN_TYPE, MAX_DECK, MAX_FORCE, MIN_FORCE, CardType, Side
from app.i18n.text import one_line

from . import words
from .cells import rows_of, splits
from .deck_set import MAX_NAME, MAX_TEXT, Face, unescape_formula
from .errors import DeckProblem, fault, listed
from .words import SIDE_WORDS, TYPE_WORDS, is_card, missing_columns, normalized, small_integer

# What starts a comment in common file formats. A spreadsheet's #N/A or #REF! does not.
_COMMENT_MARK = re.compile(
    r"(?!#N/[AD]|#¡?[A-Z/0]+[!?])(?:#+|//+|/\*+|<!--|--+(?!-*$)|;+|%+|~~|REM |rem )"
)
# Before a side or a type, these may be a comment mark or a decoration. 'Fort' is only quoted.
_DOUBTFUL_MARK = re.compile(r"([-!*'/>:~\\])(?!.*\1$)")
# "#1 Battery" is an ordinary name.
_NUMBERED = re.compile(r"#[0-9]+\b")
_BLOCK_ENDS = {"/*": "*/", "<!--": "-->"}
_KEYWORD_COLUMNS = ("side", "type")
_NUMERIC_COLUMNS = ("force", "count")
_DECIMAL = re.compile("[0-9]{1,3},[0-9]{1,3}")
_NUMBER = re.compile(r"[0-9][0-9.,]*")


class CardRow(NamedTuple):
    """A row that is meant as a card. Its cells may still be wrong: see `faults`."""

    number: int
    cells: Mapping[str, str]  # by column, without the empty ones

    @property
    def side(self) -> Side | None:
        return SIDE_WORDS.get(normalized(self.cells.get("side", "")))

    @property
    def card_type(self) -> CardType | None:
        return TYPE_WORDS.get(normalized(self.cells.get("type", "")))

    @property
    def force(self) -> int:
        return small_integer(self.cells.get("force", ""))

    @property
    def copies(self) -> int:
        """The number of copies, or 0 if the cell is not valid."""
        count = small_integer(self.cells.get("count", "1"))
        return count if count <= MAX_DECK else 0

    @property
    def face(self) -> Face:
        name, text, name_es, text_es = (
            unescape_formula(self.cells.get(column, ""))
            for column in ("name_en", "text_en", "name_es", "text_es")
        )
        # What is given in one language alone serves for both.
        return Face(name or name_es, text or text_es, name and name_es, text and text_es)

    def parsed(self) -> tuple[Side, int, CardType, int, Face]:
        """The row as `deck_set_of` takes it. Call this only for a row without faults."""
        assert self.side and self.card_type
        return self.side, self.copies, self.card_type, self.force, self.face

    def faults(self) -> Iterator[DeckProblem]:
        if self.side is None:
            yield self._bad_cell("side")
        if self.card_type is None:
            yield self._bad_cell("type")
        elif self.side and self.card_type == FOREIGN_TYPE[self.side]:
            yield fault(self.number, "foreign-type", side=self.side, type=self.card_type)
        if not MIN_FORCE <= self.force <= MAX_FORCE:
            yield self._bad_cell("force", least=MIN_FORCE, most=MAX_FORCE)
        if not self.copies:
            yield self._bad_cell("count", most=MAX_DECK)
        if not self.face.name:
            yield fault(self.number, "no-name")
        for field, value in self.face._asdict().items():
            part, most = ("name", MAX_NAME) if field.startswith("name") else ("text", MAX_TEXT)
            if len(value) > most:
                yield fault(self.number, f"long-{part}", length=len(value), most=most)
            elif part == "name" and _NUMBER.fullmatch(value):
                yield fault(self.number, "number-as-name", value=value)

    def _bad_cell(self, column: str, **details: int) -> DeckProblem:
        if column not in self.cells:
            return fault(self.number, "empty", column=column)
        return fault(self.number, column, value=self.cells[column][:30], **details)


def card_rows(text: str) -> tuple[list[CardRow | DeckProblem], list[DeckProblem]]:
    """A CardRow or a fault for each row that is meant as a card, and remarks on the other rows."""
    rows = rows_of(text)
    usual_width = mode([len(cells) for cells in rows if len(cells) >= len(words.REQUIRED)] or [0])
    found: list[CardRow | DeckProblem] = []
    ignored: set[tuple[int, str]] = set()
    skipped, comments = [], []
    in_blocks = _block_comment_rows(rows)
    doubtful: dict[int, str] = {}  # by index in `found`: a cell that may start a comment
    titles: list[str] = []  # the current header's cells
    columns: list[str] = []  # the column that each title names
    for number, cells in enumerate(rows, 1):
        if not any(cell.strip() for cell in cells):
            continue
        if not missing_columns(cells) and number not in in_blocks and _is_new_header(cells, titles):
            titles = [one_line(cell, MAX_TEXT) for cell in cells]
            columns = words.columns_of(number, titles)
        elif titles and _has_swallowed_a_row(cells, columns):
            found.append(fault(number, "quotes"))
        elif number in in_blocks or _is_comment(cells, columns) or not missing_columns(cells):
            comments.append(str(number))
        elif not titles and words.is_complete_card(cells):
            found.append(fault(number, "above-header"))
        elif titles and (card := _card(number, cells, columns, usual_width)):
            found.append(card)
            if cell := _doubtful_cell(cells, columns):
                doubtful[len(found) - 1] = cell
            indexes = (index for index, cell in enumerate(cells[: len(titles)]) if cell.strip())
            ignored |= {(index, titles[index][:30]) for index in indexes if not columns[index]}
        else:
            skipped.append(str(number))
    # A mark that every card has is its author's way of writing, and not a comment.
    if len(doubtful) < len(found):
        for index, cell in doubtful.items():
            if isinstance(row := found[index], CardRow):
                found[index] = fault(row.number, "comment-or-card", value=cell[:30])
    named = [f"{at + 1} ({title})" if title else f"{at + 1}" for at, title in sorted(ignored)]
    left_out = {"columns-ignored": named, "rows-commented": comments, "rows-skipped": skipped}
    return found, [fault(0, code, **listed(items)) for code, items in left_out.items() if items]


def _is_new_header(header: list[str], titles: list[str]) -> bool:
    """Whether `header` replaces `titles`. Below a plain header, a commented one doesn't."""
    return not titles or _is_commented_header(titles) or not _is_commented_header(header)


def _has_swallowed_a_row(cells: list[str], columns: list[str]) -> bool:
    """Whether a quotation mark that was left open has drawn the next rows into one cell."""
    force_index = columns.index("force")
    for index, cell in enumerate(cells):
        for inner in (row for line in cell.splitlines()[1:] for row in splits(line)):
            # The mark that closes the cell may come before the swallowed row's force.
            force = inner[force_index].strip() if force_index < len(inner) else ""
            has_force = 0 < small_integer(force) <= MAX_FORCE or index < force_index
            if not missing_columns(inner) or (is_card(inner) and has_force):
                return True
    return False


def _card(
    number: int, cells: list[str], columns: list[str], width: int
) -> CardRow | DeckProblem | None:
    """The row as a card or as a fault, or None if it is a title, a note or a total."""
    pairs = zip(columns, (one_line(cell, MAX_TEXT) for cell in cells), strict=False)
    filled = {column: cell for column, cell in pairs if column and cell}
    if not is_card(cells):
        if not filled or any(starmap(_says_total, filled.items())):
            return None
        if len(filled) == 1:
            return _lone_cell(number, *filled.popitem())
    if _has_spilled(cells, columns, width):
        return fault(number, "too-many-cells")
    # An unquoted 2,5 splits in two. If the row omits its last cell, the count of cells hides that.
    for column, after in pairwise(columns[: len(cells)]):
        joined = f"{filled.get(column)},{filled.get(after)}"
        if column in _NUMERIC_COLUMNS and after.startswith("text") and _DECIMAL.fullmatch(joined):
            return fault(number, "number-as-text", value=joined)
    return CardRow(number, filled)


def _lone_cell(number: int, column: str, cell: str) -> DeckProblem | None:
    """A row of one cell is a title, unless it may be the start of a card, or spell one out."""
    names_a_type = words.words_in(cell) & words.TYPE_NAMES.keys()
    spells_a_card = names_a_type and re.search(r"\b[0-9]+\b", cell)
    may_be_card = spells_a_card or column.startswith("name") or column == "force"
    return fault(number, "lone-cell", value=cell[:30]) if may_be_card else None


def _says_total(column: str, cell: str) -> bool:
    """Whether a cell labels a row of totals. A name like "Total War" doesn't."""
    found = words.words_in(cell)
    is_label = column in _KEYWORD_COLUMNS or found <= words.LABEL_WORDS
    return is_label and bool(found & words.TOTAL_WORDS)


def _has_spilled(cells: list[str], columns: list[str], usual_width: int) -> bool:
    """Whether an unquoted delimiter may have pushed part of a cell into the next."""
    if any(cell.strip() for cell in cells[len(columns) :]):
        return True
    # An extra empty cell is harmless if most rows have it, or if no two neighbouring cells could be
    # halves of one value.
    return len(cells) > max(len(columns), usual_width) and any(
        after.strip().isdigit() if column in _NUMERIC_COLUMNS else cell.strip() and after.strip()
        for column, (cell, after) in zip(columns, pairwise(cells), strict=False)
        if column not in _KEYWORD_COLUMNS
    )


def _block_comment_rows(rows: list[list[str]]) -> set[int]:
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


def _is_commented_header(cells: list[str]) -> bool:
    """Whether the header starts with a comment mark. A lone `#` is a title for row numbers."""
    first = _first_filled(cells, [])[1]
    return bool(_COMMENT_MARK.match(first)) and not _COMMENT_MARK.fullmatch(first)


def _is_comment(cells: list[str], columns: list[str]) -> bool:
    if any(_COMMENT_MARK.match(cell) for cell in _keywords(cells, columns)):
        return True
    column, first = _first_filled(cells, columns)
    if not (mark := _COMMENT_MARK.match(first)):
        return False
    # A name, text or id may begin with a mark, as in "#1". A space after the mark means a comment.
    stands_apart = mark[0].endswith(" ") or not first[mark.end() :][:1].strip()
    return stands_apart or column in _NUMERIC_COLUMNS or not is_card(cells)


def _doubtful_cell(cells: list[str], columns: list[str]) -> str:
    """In a row that is not plainly a comment, a cell whose mark may have been meant to make one."""
    column, first = _first_filled(cells, columns)
    if _COMMENT_MARK.match(first) and not (column and _NUMBERED.match(first)):
        return first
    return next(filter(_DOUBTFUL_MARK.match, _keywords(cells, columns)), "")


def _first_filled(cells: list[str], columns: list[str]) -> tuple[str, str]:
    """The column and the content of the first cell that is not empty."""
    index = next(index for index, cell in enumerate(cells) if cell.strip())
    return columns[index] if index < len(columns) else "", cells[index].strip()


def _keywords(cells: list[str], columns: list[str]) -> list[str]:
    pairs = zip(columns, cells, strict=False)
    return [cell.strip() for column, cell in pairs if column in _KEYWORD_COLUMNS]
