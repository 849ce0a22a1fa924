"""The books of rooms' own decks: worked out once, in their own lane, and cached on disk."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from app.engine.cards import Decks
from app.engine.refused import Refused
from app.engine.rules import Rules
from app.rooms.live.live_room import LiveRoom
from app.strategy.chances import book_cache, book_files
from app.strategy.chances.book import Book

from .lanes import Lane


class Books:
    def __init__(self, folder: Path, lane: Lane) -> None:
        self._folder, self._lane = folder, lane
        self._waiting_rooms: dict[LiveRoom, asyncio.Task[None]] = {}

    def ask_for(self, live: LiveRoom, client: str) -> None:
        """A game in progress goes on without its book, and its room is told when that is ready."""
        is_due = _is_in_progress(live) and live not in self._waiting_rooms
        if is_due and not self._at_hand(live.room.pack.decks, live.room.rules):
            self._waiting_rooms[live] = asyncio.create_task(self._for_a_room(live, client))

    async def get(self, decks: Decks, rules: Rules, client: str) -> Book:
        while not (book := self._at_hand(decks, rules)):
            await self._work_out(decks, rules, client, is_wanted=lambda: True)
        return book

    def _at_hand(self, decks: Decks, rules: Rules) -> Book | None:
        book = book_cache.known(decks, rules)
        if book is None and (book := book_files.read(self._folder, decks, rules)):
            book_cache.keep(decks, book)
        return book

    async def _for_a_room(self, live: LiveRoom, client: str) -> None:
        decks, rules = live.room.pack.decks, live.room.rules
        try:
            with suppress(Refused):  # the room's next request asks again
                await self._work_out(decks, rules, client, lambda: _is_in_progress(live))
                live.wake_sockets()
        finally:
            del self._waiting_rooms[live]

    async def _work_out(
        self, decks: Decks, rules: Rules, client: str, is_wanted: Callable[[], bool]
    ) -> None:
        async with self._lane.turn(client):
            # While this waited, the game may have ended, or another asked for the same book.
            if is_wanted() and not self._at_hand(decks, rules):
                book = await self._lane.in_worker(book_files.make, self._folder, decks, rules)
                book_cache.keep(decks, book)


def _is_in_progress(live: LiveRoom) -> bool:
    battle = live.room.battle
    return battle is not None and not battle.game.over and not live.deleted
