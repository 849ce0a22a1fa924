"""Queries over many rooms: for the host's commands, the clean-up and recovery links."""

import json
from collections.abc import Collection, Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import text
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from app.db.connection import read_only
from app.db.models import RecoveryRow, SeatBrowserRow
from app.db.writes import Write
from app.rooms.room import COMPUTERS

UNJOINED_DAYS = 7  # How long a room that nobody has joined is kept.
_DAY = 24 * 3600
_MOVE_BYTES = 50  # About what one move takes on disk, with its primary key.
_ROOMS = text(f"""
    WITH sizes AS (SELECT digest, length(CAST(decks AS BLOB)) AS size FROM deck_sets)
    SELECT id, opponent, rules, game, phase, changed_at,
        (SELECT name FROM seats WHERE room = id AND seat = 0) AS host,
        (SELECT name FROM seats WHERE room = id AND seat = 1) AS guest,
        (SELECT count(*) * {_MOVE_BYTES} FROM moves WHERE room = id)
        + (SELECT total(length(CAST(text AS BLOB))) FROM chat_messages WHERE room = id)
        + (SELECT size FROM sizes WHERE digest = deck_set) AS size
    FROM rooms WHERE :id IS NULL OR id = :id ORDER BY changed_at DESC, id
""")

_OLD = "SELECT id, revision FROM rooms WHERE changed_at < :before AND "
# A room has no phase before the deal and after the end. Only after the end is an action pending.
_UNJOINED = _OLD + "phase IS NULL AND host_pending = ''"
_PLAYED = _OLD + "(phase OR host_pending != '')"
_DELETE = text("DELETE FROM rooms WHERE id = :id AND revision = :revision")
_UNUSED = "DELETE FROM deck_sets WHERE digest NOT IN (SELECT deck_set FROM rooms)"
UNUSED_DECK_SETS: Write = text(_UNUSED), {}


class Overview(NamedTuple):
    """One line of `bunker-hill rooms`. The field names are public, as the keys of its JSON."""

    id: str
    players: list[str]
    state: str
    rules: str
    games: int
    changed: str
    bytes: int  # An estimate of what the room's moves, chat and decks take.


def overviews(session: Session, room_id: str | None = None) -> Iterator[Overview]:
    """The overview of one room or, without an id, of all rooms with the latest first."""
    for row in session.connection().execute(_ROOMS, {"id": room_id}):
        guest = f"computer ({row.opponent})" if row.opponent in COMPUTERS else row.guest
        state = "invitation" if guest is None else f"phase {row.phase}" if row.phase else "finished"
        players, games = ([row.host], 0) if guest is None else ([row.host, guest], row.game)
        changed = datetime.fromtimestamp(row.changed_at, UTC).isoformat()
        yield Overview(row.id, players, state, row.rules, games, changed, bytes=int(row.size))


def count(session: Session, table: str) -> int:
    return int(session.scalar(text(f"SELECT count(*) FROM {table}")))


def first_change_since(session: Session, moment: float) -> int | None:
    query = text("SELECT min(changed_at) FROM rooms WHERE changed_at > :moment")
    return session.scalars(query, {"moment": moment}).first()


def latest_rooms(session: Session, most: int) -> list[str]:
    query = text("SELECT id FROM rooms ORDER BY changed_at DESC LIMIT :most")
    return list(session.scalars(query, {"most": most}))


def expired(session: Session, keep_days: int | None, now: float) -> list[tuple[str, int]]:
    """The id and revision of each room that, by `now`, had not changed for too long."""
    return [
        (row.id, row.revision)
        for query, days in ((_UNJOINED, UNJOINED_DAYS), (_PLAYED, keep_days))
        if days
        for row in session.connection().execute(text(query), {"before": now - days * _DAY})
    ]


def held_by(backup: Path, rooms: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Those of the (id, revision) pairs that are in the backup, and so are safe to delete."""
    with closing(read_only(backup)) as connection:
        query = "SELECT 1 FROM rooms WHERE id = ? AND revision = ?"
        return [room for room in rooms if connection.execute(query, room).fetchone()]


def deletion_if_unchanged(room_id: str, revision: int) -> Write:
    return _DELETE, {"id": room_id, "revision": revision}


def missing_rooms(session: Session, room_ids: list[str]) -> list[str]:
    """Those of the ids that are not in the database."""
    query = text("SELECT value FROM json_each(:ids) WHERE value NOT IN (SELECT id FROM rooms)")
    return list(session.scalars(query, {"ids": json.dumps(room_ids)}))


def rooms_shared_by(session: Session, browser: str, others: Collection[str]) -> list[str]:
    """The rooms where `browser` holds one seat, and any of the `others` holds the other seat."""
    own, other = SeatBrowserRow, aliased(SeatBrowserRow)
    query = select(own.room).where(own.browser == browser, col(other.browser).in_(others))
    return list(session.exec(query.where(other.room == own.room, other.seat != own.seat)))


def rooms_with_link(session: Session, key: str) -> list[str]:
    """The rooms that the recovery link with this key covers."""
    return list(session.exec(select(RecoveryRow.room).filter_by(key=key))) if key else []


def rooms_with_provisional(session: Session, browser: str, key: str | None) -> list[str]:
    """The rooms where the browser is provisional, having come by this recovery link or by any."""
    query = select(SeatBrowserRow.room).filter_by(browser=browser, provisional=True)
    return list(session.exec(query if key is None else query.filter_by(recovery_key=key)))
