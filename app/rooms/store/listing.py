"""A browser's rooms, for its lists of games. One indexed query: no room is loaded for it."""

from typing import NamedTuple

from sqlalchemy import text
from sqlmodel import Session

from app.engine.cards import Side
from app.rooms.room import Call, Opponent

A_PAGE = 50
_ROOMS = text("""
    SELECT id, opponent, other.name, rules, phase, host_side, changed_at,
           CASE holders.seat WHEN 0 THEN host_call ELSE guest_call END AS call,
           opponent = 'friend' AND CASE holders.seat WHEN 0 THEN guest_call ELSE host_call END = ''
               AS friend_waits
    FROM holders
    JOIN rooms ON rooms.id = holders.room
    JOIN seats AS own ON own.room = holders.room AND own.seat = holders.seat
    LEFT JOIN seats AS other ON other.room = holders.room AND other.seat != holders.seat
    WHERE browser = :browser
      AND NOT (opponent = 'here' AND holders.seat = 1)
      AND (:all OR NOT (own.unlisted = rooms.game AND call = 'over' OR own.put_away = revision))
    ORDER BY call = 'rematch' OR call = 'move' AND friend_waits DESC,
             call = 'move' AND opponent = 'friend' DESC,
             call = 'move' DESC, call = 'over', other.name IS NULL, changed_at DESC, id
    LIMIT :most OFFSET :skipped
""")


class Listed(NamedTuple):
    room: str
    opponent: Opponent
    name: str | None  # None until someone joins
    rules: str
    phase: int | None
    host_side: Side
    changed_at: int
    call: Call
    friend_waits: bool

    @property
    def state(self) -> str:
        if self.name is None:
            return "unjoined"
        if self.call == "move" and self.friend_waits:
            return "awaited"
        return "move" if self.opponent == "here" and self.phase else self.call or "none"


def rooms_of_browser(
    session: Session, browser: str, page: int = 1, put_away_too: bool = False
) -> list[Listed]:
    """A page of rooms, and one more if another page follows."""
    values = {"browser": browser, "all": put_away_too, "most": A_PAGE + 1}
    rows = session.connection().execute(_ROOMS, values | {"skipped": (page - 1) * A_PAGE})
    return [Listed(*row) for row in rows]
