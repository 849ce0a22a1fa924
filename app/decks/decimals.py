"""An unquoted 3,0 among commas, which has become two cells."""

from typing import NamedTuple

from .header import Header


class Joined(NamedTuple):
    cells: list[str]
    decimal_force: bool
    doubtful: bool  # the force's 0 may be a cell of its own, which would change the copies


def joined(cells: list[str], header: Header) -> Joined:
    """The cells without such zeros. Only a row that is longer than its header has any."""
    columns, decimal_force, doubtful = header.columns, False, False
    if len(cells) > len(columns):
        for place in _numeric_places(header):
            if len(cells) > len(columns) and cells[place + 1].strip() in ("0", "00"):
                if columns[place] == "force":
                    decimal_force, doubtful = True, _is_doubtful(cells, header, place + 1)
                cells = cells[: place + 1] + cells[place + 2 :]
    return Joined(cells, decimal_force, doubtful)


def _numeric_places(header: Header) -> list[int]:
    places = [place for place, column in enumerate(header.columns) if column in ("force", "count")]
    offered = header.offered.get("count")
    # A column that may yet be ignored must not move those that are sure.
    if offered is not None and not any(header.columns[offered:]):
        places.append(offered)
    return places


def _is_doubtful(cells: list[str], header: Header, zero: int) -> bool:
    """Whether the row reads as well with a stray comma at its end."""
    columns = header.columns
    count = columns.index("count") if "count" in columns else header.offered.get("count", -1)
    if count < zero or columns[zero] not in ("count", ""):
        return False
    if any(cell.strip() for cell in cells[len(columns) :]):
        return False
    apart, together = cells[count].strip(), cells[count + 1].strip()
    # Read apart, a number would be the card's name or text.
    after = count + 1
    if together.isdigit() and (any(columns[after : after + 1]) or after in header.offered.values()):
        return False
    return apart.isdigit() and apart != together
