"""What `status` finds: whether games are whole and can be saved, and if backups protect them."""

import time
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from sqlmodel import Session

from app.config import Settings
from app.db import backups
from app.db.check import read_fault, write_fault
from app.db.connection import FILE_NAME
from app.db.database import bytes_used
from app.db.errors import DatabaseFault, Unusable, disk_fault, explained
from app.db.folder import BACKUPS, DAMAGED_ROOMS, existing
from app.db.health import running_servers_fault
from app.rooms.store import queries
from app.rooms.store.load import is_damaged

from .data import opened

# The exit statuses of `status`, besides 0.
DAMAGED, COULD_NOT_LOOK = 1, 2
_ROOMS_REPLAYED = 500
_OVERDUE_DAYS = 2


def examine(settings: Settings) -> tuple[dict[str, Any], list[str], int]:
    """The facts for the JSON, a line for each backup, and the exit status."""
    folder, path = settings.data, settings.data / FILE_NAME
    facts: dict[str, Any] = {
        "version": version("bunker-hill"),
        **dict.fromkeys(("last_backup", "rooms", "games", "bytes", "damage")),
        "warnings": [],
    }
    lines, exit_status = [], 0
    try:
        with explained(path):
            if not backups.has_daily(folder):  # With backups, a missing database is damage.
                existing(folder)
            good, facts["warnings"] = backups.last_good_backup(folder)
            facts["last_backup"] = good and good.made.isoformat()
            others = [one for one in reversed(backups.kept_in(folder)) if one != good]
            none = "no good one" if facts["warnings"] else "none yet"
            lines = [f"Last backup: {_told(good) if good else none}."]
            lines += [f"Also kept: {_told(one)}." for one in others]
            if fault := running_servers_fault(path) or read_fault(path):
                raise fault
            if fault := write_fault(path):
                facts["warnings"].append(str(fault))
                exit_status = COULD_NOT_LOOK if fault.word == "locked" else 0
            elif (folder / BACKUPS).exists() and (fault := disk_fault(folder / BACKUPS / "*.db")):
                facts["warnings"].append(f"No backup can be written. {fault}")
            with opened(settings) as session:
                facts["damage"] = _damaged_rooms(session, settings)
                facts["rooms"] = queries.count(session, "rooms")
                facts["games"] = queries.count(session, "games")
                facts["bytes"] = bytes_used(session)
                facts["warnings"] += _warnings(session, settings, good)
    except DatabaseFault as fault:
        if fault.word == "damaged":
            facts["damage"] = str(fault)
        else:
            facts["warnings"].append(str(fault))
            exit_status = COULD_NOT_LOOK
    return facts, lines, DAMAGED if facts["damage"] else exit_status


def _told(backup: backups.Backup) -> str:
    ahead = " by a clock that was ahead of this one" * (backup.made.timestamp() > time.time())
    return f"{backup.path}, made {backup.made:%Y-%m-%d %H:%M} UTC{ahead}"


def _damaged_rooms(session: Session, settings: Settings) -> str | None:
    logged = [one.name for one in (settings.data / DAMAGED_ROOMS).glob("*")]
    rooms = dict.fromkeys([*logged, *queries.latest_rooms(session, _ROOMS_REPLAYED)])
    if bad := " ".join(one for one in rooms if is_damaged(session, one)):
        advice = "Other games are not affected. If a room no longer opens, you can `delete` it."
        return f"These rooms have a game that doesn't replay: {bad}. {advice}"
    return None


def _warnings(session: Session, settings: Settings, backup: backups.Backup | None) -> Iterator[str]:
    if changed := queries.first_change_since(session, backup.made.timestamp() if backup else 0):
        days = (time.time() - (backup.made.timestamp() if backup else changed)) / (24 * 3600)
        if days > _OVERDUE_DAYS:
            yield f"No backup for {days:.0f} days, though rooms have changed. See the server's log."
        elif backup is None and days * 24 > 1:
            yield "There is no backup, though there are rooms. See the server's log."
    try:
        backups.in_the_way(settings.data / FILE_NAME, backup)
    except Unusable as error:
        yield str(error)
    if bytes_used(session) > settings.max_mb * 2**20:
        yield "The database is at BUNKER_HILL_MAX_MB: new rooms and chat are refused."


def in_words(facts: dict[str, Any], of_backups: list[str], settings: Settings) -> Iterator[str]:
    yield f"Bunker Hill {facts['version']}, with its data in {settings.data}."
    if facts["bytes"] is not None:
        size = f"{facts['bytes'] / 2**20:.1f} MB of at most {settings.max_mb:,}"
        yield f"Rooms: {facts['rooms']:,}. Games: {facts['games']:,}. Size: {size}."
    yield from of_backups
    yield from (f"WARNING: {warning}" for warning in facts["warnings"])
    if facts["damage"]:
        yield f"DAMAGED: {facts['damage']}"
    elif not facts["warnings"]:
        yield "All is well."
