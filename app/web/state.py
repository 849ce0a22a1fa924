"""AppState: the objects that all requests share, such as the rooms, the limits and job queues."""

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
from app.views.opponents import WonMatch, matches_won
from app.web.request.limits import Limits
from app.web.request.room_form import RoomForm
from app.web.request.visitor import Visitor

from .jobs import Books, JobQueue

_MOST_REPORTS = 100


class Report(NamedTuple):
    """The result of checking a deck file: what was read, and how its simulated games went."""

    form: RoomForm
    reading: Reading
    rules: Rules
    tally: Tally


class Reports:
    """The latest reports. Only the browser that asked can get one, since it holds their form."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], Report] = {}

    def keep(self, browser: str, report: Report) -> str:
        """Keep a report, dropping the oldest if there are too many. Return its name for the URL."""
        name = secrets.token_hex(8)
        self._kept[browser, name] = report
        if len(self._kept) > _MOST_REPORTS:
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
        self.database, self.notifier = rooms.database, presence.notifier
        self.deck_set = deck_set  # The decks for a new room that has no deck file of its own.
        self.limits = Limits(settings.address_limits)
        self.books = Books(settings.data / "books", JobQueue("book", self.limits))
        self.short_jobs = JobQueue("short", self.limits)
        self.reports = Reports()

    async def list_games(self, visitor: Visitor, page: int = 1) -> list[GameListRow]:
        """One page of the visitor's list of games."""
        await self.presence.save_rooms_of(visitor.browser)
        with self.database.read() as session:
            return games_of(session, visitor.browser, visitor.open_tunnel, page)

    def matches_won(self, visitor: Visitor) -> dict[str, list[WonMatch]]:
        """The visitor's matches won against the computer, by level."""
        with self.database.read() as session:
            return matches_won(session, visitor.browser)

    def list_game(self, visitor: Visitor, room_id: str) -> list[GameListRow]:
        """Like `list_games`, for one room. The list is empty if the visitor has no seat there."""
        with self.database.read() as session:
            return games_of(session, visitor.browser, visitor.open_tunnel, room=room_id)
