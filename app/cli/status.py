"""The report of `status`: whether the games are undamaged, can be saved, and are backed up."""

import time
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from sqlmodel import Session

from app.config import Settings
from app.db import backups, check, database, health
from app.db.connection import FILE_NAME
from app.db.errors import DatabaseFault, Unusable, disk_fault, explain_errors
from app.db.folder import BACKUPS, DAMAGED_ROOMS, database_in
from app.rooms.store import load, queries

from .data import read_session

# The exit statuses of `status`, besides 0.
DAMAGED, COULD_NOT_LOOK = 1, 2
_ROOMS_REPLAYED = 500
_OVERDUE_DAYS = 2


def examine(settings: Settings) -> tuple[dict[str, Any], list[str], int]:
    """Return the report that `--json` prints, a line of text for each backup, and the exit code."""
    folder, path = settings.data, settings.data / FILE_NAME
    unknown = dict.fromkeys(("last_backup", "rooms", "games", "bytes", "damage"))
    report: dict[str, Any] = {"version": version("bunker-hill"), **unknown, "warnings": []}
    lines, exit_status = [], 0
    try:
        with explain_errors(path):
            if not backups.has_daily(folder):  # With backups, a missing database is damage.
                database_in(folder)
            good, report["warnings"] = backups.last_good_backup(folder)
            report["last_backup"] = good and good.made.isoformat()
            others = [backup for backup in reversed(backups.kept_in(folder)) if backup != good]
            none = "no good one" if report["warnings"] else "none yet"
            lines = [f"Last backup: {_describe(good) if good else none}."]
            lines += [f"Also kept: {_describe(backup)}." for backup in others]
            if fault := health.running_server_fault(path) or check.read_fault(path):
                raise fault
            if fault := check.write_fault(path):
                report["warnings"].append(str(fault))
                exit_status = COULD_NOT_LOOK if fault.status == "locked" else 0
            elif (folder / BACKUPS).exists() and (fault := disk_fault(folder / BACKUPS / "*.db")):
                report["warnings"].append(f"No backup can be written. {fault}")
            with read_session(settings) as session:
                report["damage"] = _damaged_rooms(session, settings)
                report["rooms"] = queries.count(session, "rooms")
                report["games"] = queries.count(session, "games")
                report["bytes"] = database.bytes_used(session)
                report["warnings"] += _warnings(session, settings, good)
    except DatabaseFault as fault:
        if fault.status == "damaged":
            report["damage"] = str(fault)
        else:
            report["warnings"].append(str(fault))
            exit_status = COULD_NOT_LOOK
    return report, lines, DAMAGED if report["damage"] else exit_status


def _describe(backup: backups.Backup) -> str:
    ahead = " by a clock that was ahead of this one" * (backup.made.timestamp() > time.time())
    return f"{backup.path}, made {backup.made:%Y-%m-%d %H:%M} UTC{ahead}"


def _damaged_rooms(session: Session, settings: Settings) -> str | None:
    logged = [file.name for file in (settings.data / DAMAGED_ROOMS).glob("*")]
    rooms = dict.fromkeys([*logged, *queries.latest_rooms(session, _ROOMS_REPLAYED)])
    if bad := " ".join(room_id for room_id in rooms if load.is_damaged(session, room_id)):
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
        backups.to_delete_for_space(settings.data / FILE_NAME, backup)
    except Unusable as error:
        yield str(error)
    if database.bytes_used(session) > settings.max_mb * 2**20:
        yield "The database is at BUNKER_HILL_MAX_MB: new rooms and chat are refused."


def as_lines(report: dict[str, Any], backup_lines: list[str], settings: Settings) -> Iterator[str]:
    yield f"Bunker Hill {report['version']}, with its data in {settings.data}."
    if report["bytes"] is not None:
        size = f"{report['bytes'] / 2**20:.1f} MB of at most {settings.max_mb:,}"
        yield f"Rooms: {report['rooms']:,}. Games: {report['games']:,}. Size: {size}."
    yield from backup_lines
    yield from (f"WARNING: {warning}" for warning in report["warnings"])
    if report["damage"]:
        yield f"DAMAGED: {report['damage']}"
    elif not report["warnings"]:
        yield "All is well."
