"""What the server does by itself: back up, clean up, and notice damage and deleted rooms."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from app.config import Settings
from app.db import backups
from app.db.connection import FILE_NAME
from app.db.folder import Unusable
from app.rooms.store import clean_up

from .registry import Rooms

_ROOMS_AT_ONCE = 20
_log = logging.getLogger(__name__)


async def keep_up(rooms: Rooms, settings: Settings) -> None:
    await asyncio.gather(
        _every(3600, "The backup or the clean-up", lambda: _back_up_and_clean(rooms, settings)),
        _every(30, "The check of the database", rooms.database.health.is_well),
        _every(2, "The look for deleted rooms", rooms.drop_deleted),
        rooms.resume_notices(),
    )


async def _every(seconds: int, name: str, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await chore()
        except (Unusable, DBAPIError, sqlite3.Error) as error:
            _log.error("%s failed: %s", name, getattr(error, "orig", error))
        await asyncio.sleep(seconds)


async def _back_up_and_clean(rooms: Rooms, settings: Settings) -> None:
    path = settings.data / FILE_NAME
    if made := await asyncio.to_thread(backups.back_up_if_due, path, settings.keep_backups):
        _log.info("Backed up to %s.", made)
    if latest := backups.latest_backup(settings.data):
        await _clean_up(rooms, settings.keep_days, latest.path)


async def _clean_up(rooms: Rooms, keep_days: int | None, backup: Path) -> None:
    old = await rooms.database.read_in_thread(lambda one: clean_up.expired(one, keep_days, backup))
    for first in range(0, len(old), _ROOMS_AT_ONCE):
        some = old[first : first + _ROOMS_AT_ONCE]
        await rooms.database.commit([clean_up.deletion_if_unchanged(*room) for room in some])
    await rooms.drop_deleted()
    await rooms.database.commit(clean_up.LEFTOVERS)
    if old:
        _log.info("Cleaned up old rooms: %d. They are still in %s.", len(old), backup)
