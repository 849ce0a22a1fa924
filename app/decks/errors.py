"""Problems with a deck file: faults, which stop it from being used, and remarks, which don't."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.i18n.messages import Language, translate

_MOST_LISTED = 20


class DeckProblem(NamedTuple):
    row: int  # as a spreadsheet counts them; 0 is the whole file
    code: str
    details: Mapping[str, str | int]

    def tell(self, language: Language) -> str:
        """The problem as a sentence in the player's language."""
        message = translate(language, f"fault-{self.code}", **self.details)
        if not self.row:
            return message
        return translate(language, "fault-in-row", row=str(self.row), fault=message)


class BadDecks(Exception):
    def __init__(self, *faults: DeckProblem) -> None:
        super().__init__(*faults)
        self.faults = faults


def fault(row: int, code: str, /, **details: str | int) -> DeckProblem:
    return DeckProblem(row, code, details)


def listed(items: Sequence[str]) -> dict[str, str | int]:
    """The details for a remark about many rows or columns: the first few, and their count."""
    first = ", ".join(items[:_MOST_LISTED])
    return {"items": first + ("…" if items[_MOST_LISTED:] else ""), "count": len(items)}
