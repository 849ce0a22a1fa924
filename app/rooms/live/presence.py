"""Players arriving at a room and leaving it, by socket or by polling."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from .live_room import LiveRoom, Watcher
from .registry import Rooms

_POLL_COUNTS_SECONDS = 10


@asynccontextmanager
async def connected(rooms: Rooms, live: LiveRoom, watcher: Watcher) -> AsyncIterator[None]:
    live.watchers.add(watcher)
    if live.room.seats_of(watcher.browser):
        live.wake_sockets()
    try:
        yield
    finally:
        await rooms.note_leaving(live, watcher.browser)
        live.watchers.discard(watcher)
        if live.room.seats_of(watcher.browser):
            _after_leaving(rooms, live)


def polled(rooms: Rooms, live: LiveRoom, browser: str) -> None:
    """A player without a socket counts as here for a little while after each request."""
    if not live.room.seats_of(browser):
        return
    if leaving := live.pollers.get(browser):
        leaving.cancel()
    live.pollers[browser] = asyncio.create_task(_leave_later(rooms, live, browser))
    live.wake_sockets()


async def _leave_later(rooms: Rooms, live: LiveRoom, browser: str) -> None:
    await asyncio.sleep(_POLL_COUNTS_SECONDS)
    # Shielded, or the next poll could cancel a commit that still reaches the disk.
    await asyncio.shield(rooms.note_leaving(live, browser))
    del live.pollers[browser]
    _after_leaving(rooms, live)


def _after_leaving(rooms: Rooms, live: LiveRoom) -> None:
    live.seen = {seat: seen for seat, seen in live.seen.items() if seat in live.present}
    live.wake_sockets()
    rooms.notices.reschedule(live)
