"""Reports on deck files, kept for a while so that each has an address to come back to."""

import secrets
from typing import NamedTuple

from app.decks.reader import Reading
from app.engine.refused import Refused
from app.engine.rules import Rules
from app.strategy.simulation import Tally

from .request.room_form import RoomForm

_MOST_KEPT = 100


class Report(NamedTuple):
    form: RoomForm
    reading: Reading
    rules: Rules
    tally: Tally


class Reports:
    """Each is for the browser that asked for it, since it holds that browser's form."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], Report] = {}

    def keep(self, browser: str, report: Report) -> str:
        name = secrets.token_hex(8)
        self._kept[browser, name] = report
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return name

    def get(self, browser: str, name: str) -> Report:
        if (browser, name) not in self._kept:
            raise Refused("no-report")
        return self._kept[browser, name]
