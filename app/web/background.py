"""What the server does by itself: back up, clean up, and notice damage and deleted rooms."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from threading import Lock, Timer

from app.config import Settings
from app.db import backups
from app.db.check import STOPPING
from app.db.clock import Clock
from app.db.connection import FILE_NAME
from app.db.errors import ERRORS, Unusable
from app.db.folder import BACKUPS, DAMAGED_ROOMS, remove_leftovers
from app.notifications.store import UNUSED_SUBSCRIPTIONS
from app.rooms.registry import Rooms
from app.rooms.store import queries

_ROOMS_AT_ONCE = 20
_FIRST_BACKUP_SECONDS = 30
# A stop takes under 5 s, and a stuck socket may already have taken 2.
_LAST_BACKUP_SECONDS = 2
_BACKING_UP = Lock()
_log = logging.getLogger(__name__)


async def run_background_jobs(rooms: Rooms, settings: Settings) -> None:
    back_up = partial(asyncio.to_thread, _back_up, settings)
    clock = Clock(settings.data)
    clean = partial(_clean_up, rooms, settings, clock)
    note = partial(asyncio.to_thread, _note_damaged_rooms, rooms, settings.data / DAMAGED_ROOMS)
    await asyncio.gather(
        _every(3600, {"The backup": back_up, "The clean-up": clean}),
        _attempt("The first backup", partial(_back_up_first_room, rooms, back_up)),
        # Far more often than the clean-up, so that a short evening counts towards the clock's wait.
        _every(60, {"The look at the clock": partial(_look_at, clock)}),
        _every(30, {"The check of the database": rooms.database.state}),
        _every(2, {"The look for deleted rooms": rooms.drop_deleted, "Noting damage": note}),
    )


async def back_up_at_stop(settings: Settings) -> None:
    """For the end of a run that began with no backup: its own was made before much was played."""

    def back_up() -> None:
        with _BACKING_UP:  # The stop cuts short a backup that is under way, so wait for that.
            STOPPING.clear()
        time_limit = Timer(_LAST_BACKUP_SECONDS, STOPPING.set)
        time_limit.start()
        try:
            _back_up(settings, every=timedelta(0))
        finally:
            time_limit.cancel()
            STOPPING.set()

    await _attempt("The backup at the stop", partial(asyncio.to_thread, back_up))


async def _every(seconds: int, chores: dict[str, Callable[[], Awaitable[object]]]) -> None:
    while True:
        for name, chore in chores.items():
            await _attempt(name, chore)
        await asyncio.sleep(seconds)


async def _attempt(name: str, chore: Callable[[], Awaitable[object]]) -> None:
    """A chore that fails is logged. It never stops another."""
    try:
        await chore()
    except (Unusable, *ERRORS) as error:
        _log.error("%s failed: %s", name, getattr(error, "orig", error))
    except Exception:
        _log.exception("%s failed.", name)


def _back_up(settings: Settings, every: timedelta = backups.DAILY) -> None:
    path = settings.data / FILE_NAME
    with _BACKING_UP:
        for folder in (settings.data, settings.data / BACKUPS, path.resolve().parent):
            remove_leftovers(folder)
        if made := backups.back_up_if_due(path, settings.keep_backups, every):
            _log.info("Backed up to %s.", made)


async def _back_up_first_room(rooms: Rooms, back_up: Callable[[], Awaitable[None]]) -> None:
    """A new server has nothing to back up at its start, and may not run for a whole hour."""
    has_rooms = partial(rooms.database.read_in_thread, lambda one: queries.latest_rooms(one, 1))
    if await has_rooms():
        return
    while not await has_rooms():  # noqa: ASYNC110 (looking now and then is all that this needs)
        await asyncio.sleep(_FIRST_BACKUP_SECONDS)
    await back_up()


async def _look_at(clock: Clock) -> None:
    clock.look()


def _note_damaged_rooms(rooms: Rooms, folder: Path) -> None:
    while rooms.newly_damaged:
        room_id = rooms.newly_damaged.pop()
        folder.mkdir(exist_ok=True)
        (folder / room_id).touch()


async def _clean_up(rooms: Rooms, settings: Settings, clock: Clock) -> None:
    database = rooms.database

    async def expired_by(moment: float) -> list[tuple[str, int]]:
        days = settings.keep_days
        return await database.read_in_thread(lambda one: queries.expired(one, days, moment))

    old = await expired_by(clock.look())
    if clock.is_waiting and len(await expired_by(time.time())) > len(old):
        _log.info(
            "Old rooms are kept for a day of running, after a long stop or a leap of the clock."
        )
    if old and (backup := (await asyncio.to_thread(backups.last_good_backup, settings.data))[0]):
        old = await asyncio.to_thread(queries.held_by, backup.path, old)
        for first in range(0, len(old), _ROOMS_AT_ONCE):
            some = old[first : first + _ROOMS_AT_ONCE]
            await database.commit([queries.deletion_if_unchanged(*room) for room in some])
        await rooms.drop_deleted()
        if old:
            _log.info("Cleaned up old rooms: %d. They are still in %s.", len(old), backup.path)
    await database.commit([queries.UNUSED_DECK_SETS, UNUSED_SUBSCRIPTIONS])
