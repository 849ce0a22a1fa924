"""Deciding which uncertain columns are read, and remarking on those that are ignored.

An optional column that is known only by a synonym may hold something else, so it is never a fault:
it is read if all its values fit, and otherwise ignored and named.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_uppercase

from app.engine.cards import MAX_DECK, MIN_DECK, SIDES

from .card_row import CardRow
from .entry import copies_of, side_of
from .export import unguarded
from .faults import Fault, fault
from .header import Header
from .pack import MAX_TEXT
from .words import NUMBER_WORDS, plain, whole

_MOST_REMARKS = 50
_FEWEST_IN_A_SERIES = 3


def settle_columns(lines: list[CardRow], in_doubt: bool) -> list[Fault]:
    """Add the offered columns that fit to each line's row, and return the remarks."""
    tables: dict[Header, list[CardRow]] = defaultdict(list)
    for line in lines:
        tables[line.header].append(line)
    misfits = {
        (header, column): misfit
        for header, table in tables.items()
        for column in header.offered
        if (misfit := _misfit(header, column, table, in_doubt))
    }
    counted = {h for h in tables if "count" in h.offered and (h, "count") not in misfits}
    if _overfill(lines, counted):
        for header in counted:
            facts = _naming(header, header.offered["count"])
            misfits[header, "count"] = fault(0, "column-overfills", most=MAX_DECK, **facts)
    remarks: list[Fault] = []
    for header, table in tables.items():
        for column, place in header.offered.items():
            if (header, column) in misfits:
                remarks.append(misfits[header, column])
                continue
            for line in table:
                line.row[column] = line.cell(place)
            if _is_vague(header, place) and any(line.row[column] for line in table):
                remarks.append(fault(0, "column-as-count", **_naming(header, place)))
        remarks += _ignored(header, table)
    if more := len(remarks[_MOST_REMARKS:]):
        remarks[_MOST_REMARKS:] = [fault(0, "more-columns", more=more)]
    return remarks


def _misfit(header: Header, column: str, table: list[CardRow], in_doubt: bool) -> Fault | None:
    place = header.offered[column]
    facts = _naming(header, place)
    for line in table:
        cell = line.cell(place)
        if column != "count":
            if len(unguarded(cell)) > MAX_TEXT:
                return fault(line.number, "column-too-long", most=MAX_TEXT, **facts)
        elif in_doubt and line.doubtful:
            return fault(line.number, "column-in-doubt", force=line.row["force"][:30], **facts)
        elif not copies_of({"count": cell}):
            return fault(line.number, "column-not-count", value=cell[:30], most=MAX_DECK, **facts)
    if _is_vague(header, place):
        groups = [table, *([n for n in table if side_of(n.row) == side] for side in SIDES)]
        if any(_is_series([line.cell(place) for line in group]) for group in groups):
            return fault(0, "column-numbers-rows", **facts)
    return None


def _is_vague(header: Header, place: int) -> bool:
    return plain(header.cells[place]) in NUMBER_WORDS


def _is_series(cells: list[str]) -> bool:
    """Whether these look like row numbers: they only rise, or they hardly ever repeat."""
    numbers = [whole(cell) for cell in cells if cell]
    if len(numbers) >= MIN_DECK and len(set(numbers)) > 0.75 * len(numbers):
        return True
    return len(numbers) >= _FEWEST_IN_A_SERIES and all(a < b for a, b in pairwise(numbers))


def _overfill(lines: list[CardRow], counted: set[Header]) -> bool:
    sizes: Counter[str | None] = Counter()
    for line in lines:
        offered = line.header in counted
        row = {"count": line.cell(line.header.offered["count"])} if offered else line.row
        sizes[side_of(line.row)] += copies_of(row)
    return any(sizes[side] > MAX_DECK for side in SIDES)


def _ignored(header: Header, table: list[CardRow]) -> Iterator[Fault]:
    filled = {place for line in table for place, cell in enumerate(line.cells) if cell.strip()}
    read = {place for place, column in enumerate(header.columns) if column}
    for place in sorted(filled - read - set(header.offered.values())):
        if place in header.clashing:
            yield fault(0, "column-clashes", **_naming(header, place))
        elif header.title(place):
            yield fault(0, "column-unknown", **_naming(header, place))
        else:
            yield fault(0, "column-untitled", letter=_letter(place))


def _naming(header: Header, place: int) -> dict[str, str]:
    return {"column": header.title(place), "letter": _letter(place)}


def _letter(place: int) -> str:
    """As a spreadsheet calls a column: A to Z, then AA."""
    before, last = divmod(place, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]
