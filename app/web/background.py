"""The server's periodic jobs: backups, deleting old rooms, and checking the database."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from threading import Event, Timer

from app.config import Settings
from app.db import backups
from app.db.clock import Clock
from app.db.connection import FILE_NAME
from app.db.database import Database
from app.db.errors import ERRORS, Unusable
from app.db.folder import BACKUPS, DAMAGED_ROOMS, remove_leftovers
from app.notifications.store import UNUSED_SUBSCRIPTIONS
from app.rooms.registry import Rooms
from app.rooms.store import queries

_ROOMS_AT_ONCE = 20
_FIRST_BACKUP_SECONDS = 30
# A stop takes under 5 s, and a stuck socket may already have taken 2.
_LAST_BACKUP_SECONDS = 2
_log = logging.getLogger(__name__)


async def run_background_jobs(rooms: Rooms, settings: Settings) -> None:
    """Run every job on its schedule, until cancelled. A job's name is for the log if it fails."""
    database, clock = rooms.database, Clock(settings.data)
    back_up = partial(asyncio.to_thread, _back_up, database, settings, database.stopping)
    clean_up = partial(_clean_up, rooms, settings, clock)
    record_damage = partial(asyncio.to_thread, _record_damage, rooms, settings.data / DAMAGED_ROOMS)
    await asyncio.gather(
        _every(3600, {"The backup": back_up, "The clean-up": clean_up}),
        _attempt("The first backup", partial(_back_up_first_room, rooms, back_up)),
        # Far more often than the clean-up, so that a short evening counts towards the clock's wait.
        _every(60, {"The check of the clock": partial(_update_clock, clock)}),
        _every(30, {"The check of the database": database.state}),
        _every(2, {"Dropping deleted rooms": rooms.drop_deleted, "Noting damage": record_damage}),
    )


async def back_up_at_stop(database: Database, settings: Settings) -> None:
    """Back up at the end of the server's first run, whose only backup may hold almost no play."""
    out_of_time = Event()
    timer = Timer(_LAST_BACKUP_SECONDS, out_of_time.set)
    back_up = partial(asyncio.to_thread, _back_up, database, settings, out_of_time, timedelta(0))
    timer.start()
    await _attempt("The backup at the stop", back_up)
    timer.cancel()


async def _every(seconds: int, jobs: dict[str, Callable[[], Awaitable[object]]]) -> None:
    while True:
        for name, job in jobs.items():
            await _attempt(name, job)
        await asyncio.sleep(seconds)


async def _attempt(name: str, job: Callable[[], Awaitable[object]]) -> None:
    """Run a job and log any failure, so that the other jobs go on."""
    try:
        await job()
    except (Unusable, *ERRORS) as error:
        _log.error("%s failed: %s", name, getattr(error, "orig", error))
    except Exception:
        _log.exception("%s failed.", name)


def _back_up(
    database: Database, settings: Settings, stop: Event, every: timedelta = backups.DAILY
) -> None:
    path = settings.data / FILE_NAME
    with database.backup_lock:
        for folder in (settings.data, settings.data / BACKUPS, path.resolve().parent):
            remove_leftovers(folder)
        if made := backups.back_up_if_due(path, settings.keep_backups, every, stop):
            _log.info("Backed up to %s.", made)


async def _back_up_first_room(rooms: Rooms, back_up: Callable[[], Awaitable[None]]) -> None:
    """Back up soon after the first room is made, since a new server may not run for an hour."""
    has_rooms = partial(rooms.database.read_in_thread, lambda db: queries.latest_rooms(db, 1))
    if await has_rooms():
        return
    while not await has_rooms():  # noqa: ASYNC110 (polling is enough here)
        await asyncio.sleep(_FIRST_BACKUP_SECONDS)
    await back_up()


async def _update_clock(clock: Clock) -> None:
    clock.look()


def _record_damage(rooms: Rooms, folder: Path) -> None:
    """Leave a file for each damaged room, so that `bunker-hill status` checks that room."""
    while rooms.newly_damaged:
        room_id = rooms.newly_damaged.pop()
        folder.mkdir(exist_ok=True)
        (folder / room_id).touch()


async def _clean_up(rooms: Rooms, settings: Settings, clock: Clock) -> None:
    """Delete expired rooms, but only those that the last good backup holds in their final state."""
    database = rooms.database

    async def expired_by(moment: float) -> list[tuple[str, int]]:
        days = settings.keep_days
        return await database.read_in_thread(lambda session: queries.expired(session, days, moment))

    old = await expired_by(clock.look())
    if clock.is_waiting and len(await expired_by(time.time())) > len(old):
        _log.info(
            "Old rooms are kept for a day of running, after a long stop or a leap of the clock."
        )
    find_backup = partial(backups.last_good_backup, settings.data, database.stopping)
    if old and (backup := (await asyncio.to_thread(find_backup))[0]):
        old = await asyncio.to_thread(queries.held_by, backup.path, old)
        for first in range(0, len(old), _ROOMS_AT_ONCE):
            batch = old[first : first + _ROOMS_AT_ONCE]
            await database.commit([queries.deletion_if_unchanged(*room) for room in batch])
        await rooms.drop_deleted()
        if old:
            _log.info("Cleaned up old rooms: %d. They are still in %s.", len(old), backup.path)
    await database.commit([queries.UNUSED_DECK_SETS, UNUSED_SUBSCRIPTIONS])
