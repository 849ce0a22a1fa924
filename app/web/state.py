"""What all requests share."""

import secrets
from typing import NamedTuple

from app.config import Settings
from app.decks.deck_set import DeckSet
from app.decks.reader import Reading
from app.engine.errors import Refused
from app.engine.rules import Rules
from app.notifications.presence import Presence
from app.rooms.registry import Rooms
from app.strategy.simulation import Tally
from app.views.game_list import GameListRow, games_of
from app.web.request.limits import Limits
from app.web.request.room_form import RoomForm
from app.web.request.visitor import Visitor

from .jobs import Books, JobQueue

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


class AppState:
    def __init__(
        self, settings: Settings, rooms: Rooms, presence: Presence, deck_set: DeckSet
    ) -> None:
        self.settings, self.rooms, self.presence = settings, rooms, presence
        self.notifier = presence.notifier
        self.deck_set = deck_set  # It is for new rooms that bring no decks.
        self.limits = Limits(settings.address_limits)
        self.books = Books(settings.data / "books", JobQueue("book", self.limits))
        self.short_jobs = JobQueue("short", self.limits)
        self.reports = Reports()

    async def list_games(self, visitor: Visitor, page: int = 1) -> list[GameListRow]:
        await self.presence.save_rooms_of(visitor.browser)
        with self.rooms.database.read() as session:
            return games_of(session, visitor.browser, visitor.open_tunnel, page)
