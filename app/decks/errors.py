"""What can be wrong with a deck file, or worth a remark."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.i18n.messages import Language, translate

_MOST_LISTED = 20


class DeckProblem(NamedTuple):
    row: int  # as a spreadsheet counts them; 0 is the whole file
    code: str
    details: Mapping[str, str | int]

    def tell(self, language: Language) -> str:
        words = translate(language, f"fault-{self.code}", **self.details)
        return (
            translate(language, "fault-in-row", row=str(self.row), fault=words)
            if self.row
            else words
        )


class BadDecks(Exception):
    def __init__(self, *faults: DeckProblem) -> None:
        super().__init__(*faults)
        self.faults = faults


def fault(row: int, code: str, /, **details: str | int) -> DeckProblem:
    return DeckProblem(row, code, details)


def listed(items: Sequence[str]) -> dict[str, str | int]:
    """The facts of a remark on many rows or columns: the first of them, and how many there are."""
    first = ", ".join(items[:_MOST_LISTED])
    return {"items": first + ("…" if items[_MOST_LISTED:] else ""), "count": len(items)}
