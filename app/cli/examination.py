"""What `status` finds: whether the games are whole, and whether backups still protect them."""

import time
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from sqlmodel import Session

from app.config import Settings
from app.db import backups
from app.db.check import damage_in
from app.db.connection import FILE_NAME
from app.db.database import bytes_used
from app.db.folder import BACKUPS, HOW_TO_RESTORE, Unusable, existing
from app.rooms.store import overview
from app.rooms.store.load import is_damaged

from .data import opened

_ROOMS_REPLAYED = 500
_OVERDUE_DAYS = 2


def examine(settings: Settings, backup: backups.Backup | None) -> dict[str, Any]:
    folder, path = settings.data, settings.data / FILE_NAME
    if not (folder / BACKUPS).exists():  # With backups, a missing database counts as damage.
        existing(folder)
    facts = {
        "version": version("bunker-hill"),
        "last_backup": backup and backup.made.isoformat(),
        **dict.fromkeys(("rooms", "games", "bytes", "damage")),
    }
    warnings = [f"The backup {one} is damaged." for one in backups.newer_than(backup, folder)]
    if damage := damage_in(path):
        return facts | {"damage": f"{path}: {damage}", "warnings": warnings}
    with opened(settings) as session:
        latest = overview.latest_rooms(session, _ROOMS_REPLAYED)
        if bad := " ".join(one for one in latest if is_damaged(session, one)):
            facts["damage"] = f"these rooms don't replay, and can be deleted: {bad}"
        return facts | {
            "rooms": overview.count(session, "rooms"),
            "games": overview.count(session, "games"),
            "bytes": bytes_used(session),
            "warnings": [*warnings, *_warnings(session, settings, backup)],
        }


def _warnings(session: Session, settings: Settings, backup: backups.Backup | None) -> Iterator[str]:
    if changed := overview.first_change_since(session, backup.made.timestamp() if backup else 0):
        days = (time.time() - (backup.made.timestamp() if backup else changed)) / (24 * 3600)
        if days > _OVERDUE_DAYS:
            yield f"No backup for {days:.0f} days, though rooms have changed. See the server's log."
    try:
        backups.in_the_way(settings.data / FILE_NAME, backup)
    except Unusable as error:
        yield str(error)
    if bytes_used(session) > settings.max_mb * 2**20:
        yield "The database is at BUNKER_HILL_MAX_MB: new rooms and chat are refused."


def in_words(
    facts: dict[str, Any], settings: Settings, backup: backups.Backup | None
) -> Iterator[str]:
    yield f"Bunker Hill {facts['version']}, with its data in {settings.data}."
    if facts["rooms"] is not None:
        size = f"{facts['bytes'] / 2**20:.1f} MB of at most {settings.max_mb:,}"
        yield f"Rooms: {facts['rooms']:,}. Games: {facts['games']:,}. Size: {size}."
    made = backup and f"{backup.path}, made {backup.made:%Y-%m-%d %H:%M} UTC"
    yield f"Last backup: {made or 'none yet'}."
    yield from (f"WARNING: {warning}" for warning in facts["warnings"])
    if facts["damage"]:
        yield f"DAMAGED: {facts['damage']}. {HOW_TO_RESTORE}"
    elif not facts["warnings"]:
        yield "All is well."
