"""What a host is shown of the rooms. No room is replayed for it."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import text
from sqlmodel import Session

from app.rooms.room import COMPUTERS

# About what a move takes on disk, with its key.
_MOVE_BYTES = 50
_ROOMS = text(f"""
    WITH sizes AS (SELECT digest, length(CAST(decks AS BLOB)) AS size FROM packs)
    SELECT id, opponent, rules, game, phase, changed_at,
        (SELECT name FROM seats WHERE room = id AND seat = 0) AS host,
        (SELECT name FROM seats WHERE room = id AND seat = 1) AS guest,
        (SELECT count(*) * {_MOVE_BYTES} FROM moves WHERE room = id)
        + (SELECT total(length(CAST(text AS BLOB))) FROM lines WHERE room = id)
        + (SELECT size FROM sizes WHERE digest = pack) AS size
    FROM rooms WHERE :id IS NULL OR id = :id ORDER BY changed_at DESC, id
""")


class Overview(NamedTuple):
    id: str
    players: list[str]
    state: str
    rules: str
    games: int
    changed: str
    bytes: int  # roughly: its moves, its chat and its decks


def overviews(session: Session, room_id: str | None = None) -> Iterator[Overview]:
    """Of one room, or of all with the latest first."""
    for row in session.connection().execute(_ROOMS, {"id": room_id}):
        guest = f"computer ({row.opponent})" if row.opponent in COMPUTERS else row.guest
        state = "invitation" if guest is None else f"phase {row.phase}" if row.phase else "finished"
        yield Overview(
            id=row.id,
            players=[row.host] if guest is None else [row.host, guest],
            state=state,
            rules=row.rules,
            games=0 if guest is None else row.game,
            changed=datetime.fromtimestamp(row.changed_at, UTC).isoformat(),
            bytes=int(row.size),
        )


def count(session: Session, table: str) -> int:
    return int(session.scalar(text(f"SELECT count(*) FROM {table}")))


def first_change_since(session: Session, moment: float) -> int | None:
    query = text("SELECT min(changed_at) FROM rooms WHERE changed_at > :moment")
    return session.scalars(query, {"moment": moment}).first()


def latest_rooms(session: Session, most: int) -> list[str]:
    query = text("SELECT id FROM rooms ORDER BY changed_at DESC LIMIT :most")
    return list(session.scalars(query, {"most": most}))
