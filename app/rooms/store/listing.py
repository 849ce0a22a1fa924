"""A browser's rooms, for the start page. One indexed query: no room is loaded for it."""

from typing import NamedTuple

from sqlalchemy import text
from sqlmodel import Session

from app.rooms.room import Call, Opponent

_MOST = 50
_ROOMS = text("""
    SELECT id, opponent, other.name, rules, phase,
           CASE holders.seat WHEN 0 THEN host_call ELSE guest_call END AS call
    FROM holders
    JOIN rooms ON rooms.id = holders.room
    JOIN seats AS own ON own.room = holders.room AND own.seat = holders.seat
    LEFT JOIN seats AS other ON other.room = holders.room AND other.seat != holders.seat
    WHERE browser = :browser
      AND NOT (opponent = 'here' AND holders.seat = 1)
      AND NOT (own.unlisted = rooms.game AND call = 'over')
    ORDER BY call IN ('move', 'rematch') DESC, call = 'over', other.name IS NULL, changed_at DESC
    LIMIT :most
""")


class Listed(NamedTuple):
    room: str
    opponent: Opponent
    name: str | None  # None until someone joins
    rules: str
    phase: int | None
    call: Call

    @property
    def state(self) -> str:
        if self.name is None:
            return "unjoined"
        return "move" if self.opponent == "here" and self.phase else self.call or "none"


def rooms_of_browser(session: Session, browser: str) -> list[Listed]:
    rows = session.connection().execute(_ROOMS, {"browser": browser, "most": _MOST})
    return [Listed(*row) for row in rows]
