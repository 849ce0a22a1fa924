"""What can be wrong with a deck file, or worth a remark."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.wording.language import Language, say

_MOST_LISTED = 20


class Fault(NamedTuple):
    row: int  # as a spreadsheet counts them; 0 is the whole file
    code: str
    facts: Mapping[str, str | int]

    def tell(self, language: Language) -> str:
        words = say(language, f"fault-{self.code}", **self.facts)
        return say(language, "fault-in-row", row=str(self.row), fault=words) if self.row else words


class BadDecks(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def fault(row: int, code: str, /, **facts: str | int) -> Fault:
    return Fault(row, code, facts)


def listed(items: Sequence[str]) -> dict[str, str | int]:
    """The facts of a remark on many rows or columns: the first of them, and how many there are."""
    first = ", ".join(items[:_MOST_LISTED])
    return {"items": first + ("…" if items[_MOST_LISTED:] else ""), "count": len(items)}
