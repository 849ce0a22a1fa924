"""Which rooms have expired: those that nobody joined and, if the host says so, old games."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import text
from sqlmodel import Session

from app.db.connection import read_only
from app.db.database import Write

UNJOINED_DAYS = 7
_DAY = 24 * 3600
_UNJOINED = (
    "SELECT id, revision FROM rooms WHERE phase IS NULL AND host_call = '' AND changed_at < :before"
)
_PLAYED = "SELECT id, revision FROM rooms WHERE (phase OR host_call != '') AND changed_at < :before"
_DELETE = text("DELETE FROM rooms WHERE id = :id AND revision = :revision")
UNUSED_PACKS: Write = text("DELETE FROM packs WHERE digest NOT IN (SELECT pack FROM rooms)"), {}


def expired(session: Session, keep_days: int | None, now: float) -> list[tuple[str, int]]:
    """The id and revision of each room that, by `now`, had not changed for too long."""
    return [
        (row.id, row.revision)
        for query, days in ((_UNJOINED, UNJOINED_DAYS), (_PLAYED, keep_days))
        if days
        for row in session.connection().execute(text(query), {"before": now - days * _DAY})
    ]


def held_by(backup: Path, rooms: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Only a room that the backup holds at its present revision may be deleted."""
    with closing(read_only(backup)) as held:
        query = "SELECT 1 FROM rooms WHERE id = ? AND revision = ?"
        return [room for room in rooms if held.execute(query, room).fetchone()]


def deletion_if_unchanged(room_id: str, revision: int) -> Write:
    return _DELETE, {"id": room_id, "revision": revision}
