"""What the server does by itself: back up, clean up, and notice damage and deleted rooms."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from app.attention.store import UNUSED_SUBSCRIPTIONS
from app.config import Settings
from app.db import backups
from app.db.clock import Clock
from app.db.connection import FILE_NAME
from app.db.faults import ERRORS, Unusable
from app.db.folder import BACKUPS, DAMAGED_ROOMS, remove_leftovers
from app.rooms.live.registry import Rooms
from app.rooms.store import clean_up
from app.rooms.store.load import NEWLY_DAMAGED

_ROOMS_AT_ONCE = 20
_log = logging.getLogger(__name__)


async def keep_up(rooms: Rooms, settings: Settings) -> None:
    back_up = partial(asyncio.to_thread, _back_up, settings)
    clean = partial(_clean_up, rooms, settings, Clock(settings.data))
    note = partial(asyncio.to_thread, _note_damaged_rooms, settings.data / DAMAGED_ROOMS)
    await asyncio.gather(
        _every(3600, {"The backup": back_up, "The clean-up": clean}),
        _every(30, {"The check of the database": rooms.database.state}),
        _every(2, {"The look for deleted rooms": rooms.drop_deleted, "Noting damage": note}),
    )


async def _every(seconds: int, chores: dict[str, Callable[[], Awaitable[object]]]) -> None:
    """A chore that fails is logged and tried again next time. It never stops another."""
    while True:
        for name, chore in chores.items():
            try:
                await chore()
            except (Unusable, *ERRORS) as error:
                _log.error("%s failed: %s", name, getattr(error, "orig", error))
            except Exception:
                _log.exception("%s failed.", name)
        await asyncio.sleep(seconds)


def _back_up(settings: Settings) -> None:
    path = settings.data / FILE_NAME
    for folder in (settings.data, settings.data / BACKUPS, path.resolve().parent):
        remove_leftovers(folder)
    if made := backups.back_up_if_due(path, settings.keep_backups):
        _log.info("Backed up to %s.", made)


def _note_damaged_rooms(folder: Path) -> None:
    while NEWLY_DAMAGED:
        room_id = NEWLY_DAMAGED.pop()
        folder.mkdir(exist_ok=True)
        (folder / room_id).touch()


async def _clean_up(rooms: Rooms, settings: Settings, clock: Clock) -> None:
    database = rooms.database
    old = await database.read_in_thread(lambda one: clean_up.expired(one, settings.keep_days))
    if not clock.is_steady() and old:
        _log.info("Old rooms are kept for a day, after a long stop or a leap of the clock.")
    elif old and (backup := (await asyncio.to_thread(backups.last_good_backup, settings.data))[0]):
        old = await asyncio.to_thread(clean_up.held_by, backup.path, old)
        for first in range(0, len(old), _ROOMS_AT_ONCE):
            some = old[first : first + _ROOMS_AT_ONCE]
            await database.commit([clean_up.deletion_if_unchanged(*room) for room in some])
        await rooms.drop_deleted()
        if old:
            _log.info("Cleaned up old rooms: %d. They are still in %s.", len(old), backup.path)
    await database.commit([clean_up.UNUSED_PACKS, UNUSED_SUBSCRIPTIONS])
