"""Deleting rooms that nobody joined and, if the host says so, old games."""

import asyncio
import logging
import time
from contextlib import suppress

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from app.rooms.refused import Refused
from app.rooms.room import Room

from .registry import Rooms

UNJOINED_DAYS = 7
_DAY = 24 * 3600
_UNJOINED = text(
    "SELECT id FROM rooms WHERE phase IS NULL AND host_call = '' AND changed_at < :before"
)
_PLAYED = text("SELECT id FROM rooms WHERE changed_at < :before")
_LEFTOVERS = (
    text("DELETE FROM packs WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE pack = digest)"),
    text(
        "DELETE FROM subscriptions AS s"
        " WHERE NOT EXISTS (SELECT 1 FROM holders WHERE browser = s.browser)"
    ),
)
_log = logging.getLogger(__name__)


async def clean_up_hourly(rooms: Rooms, keep_days: int | None) -> None:
    while True:
        try:
            await _clean_up(rooms, keep_days)
        except DBAPIError as error:
            _log.warning("Old rooms were not deleted: %s", error.orig)
        await asyncio.sleep(3600)


async def _clean_up(rooms: Rooms, keep_days: int | None) -> None:
    now = time.time()

    def check_expired(room: Room) -> None:
        days = keep_days if room.battle else UNJOINED_DAYS
        if days is None or room.changed_at >= now - days * _DAY:
            raise Refused("too-late")

    def old_rooms() -> set[str]:
        with rooms.database.read() as session:
            return {
                room_id
                for query, days in ((_UNJOINED, UNJOINED_DAYS), (_PLAYED, keep_days))
                if days
                for room_id in session.scalars(query, {"before": now - days * _DAY})
            }

    for room_id in await asyncio.to_thread(old_rooms):
        # Someone may have come back to it meanwhile.
        with suppress(Refused):
            await rooms.delete(rooms.get(room_id), check_expired)
    await rooms.database.commit([(statement, {}) for statement in _LEFTOVERS])
