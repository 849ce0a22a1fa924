"""A browser's rooms, for its lists of games. One indexed query: no room is loaded for it."""

from typing import Literal, NamedTuple

from sqlalchemy import text
from sqlmodel import Session

from app.engine.cards import Side
from app.rooms.room import Call, Opponent

A_PAGE = 50
# While a reveal waits, the row gives neither the call nor the phase, and is not sorted by them.
# They would tell the result.
_ROOMS = text("""
    WITH held AS (
        SELECT rooms.*, holders.seat,
               coalesce(seen.game = rooms.game AND seen.turn < rooms.turn, 0) AS reveal_waits,
               phase IS NOT NULL AND opponent != 'here' AND ended IS '' AS played
        FROM holders
        JOIN rooms ON rooms.id = holders.room
        LEFT JOIN seen ON seen.room = holders.room AND seen.seat = holders.seat
        LEFT JOIN stretches ON stretches.room = holders.room
            AND stretches.game = rooms.game AND stretches.seat = holders.seat
        WHERE browser = :browser AND NOT (opponent = 'here' AND holders.seat = 1)
            AND (:room IS NULL OR id = :room)
    )
    SELECT id, opponent, other.name, rules, game, own.hidden,
           CASE WHEN NOT (reveal_waits OR played) THEN phase END, host_side, changed_at,
           CASE WHEN reveal_waits THEN 'reveal' WHEN played THEN 'played'
                WHEN held.seat = 0 THEN host_call ELSE guest_call END AS call,
           opponent = 'friend' AND NOT reveal_waits
               AND CASE held.seat WHEN 0 THEN guest_call ELSE host_call END = '' AS friend_waits,
           CASE WHEN other.name IS NULL THEN invitation_address
                WHEN opponent = 'friend' THEN other.tunnel ELSE '' END NOT IN ('', :open_tunnel)
    FROM held
    JOIN seats AS own ON own.room = id AND own.seat = held.seat
    LEFT JOIN seats AS other ON other.room = id AND other.seat != held.seat
    ORDER BY own.hidden, call IN ('reveal', 'rematch') OR call = 'move' AND friend_waits DESC,
             call = 'move' AND opponent = 'friend' DESC,
             call = 'move' DESC, call = 'over', other.name IS NULL, changed_at DESC, id
    LIMIT :most OFFSET :skipped
""")


class Listed(NamedTuple):
    room: str
    opponent: Opponent
    name: str | None  # The other player's name, or None until someone joins.
    rules: str
    game: int
    hidden: bool
    phase: int | None
    host_side: Side
    changed_at: int
    call: Call | Literal["reveal", "played"]
    friend_waits: bool
    needs_new_link: bool  # The address at which the friend played, or was invited, has ended.

    @property
    def state(self) -> str:
        if self.name is None:
            return "unjoined"
        if self.call == "move" and self.friend_waits:
            return "awaited"
        return "move" if self.opponent == "here" and self.phase else self.call or "none"

    @property
    def shown(self) -> str:
        """The row's version. Its form sends this back, so a press on an old row can be refused."""
        return f"{self.game}-{self.phase or 0}-{self.state}"


def rooms_of_browser(
    session: Session, browser: str, open_tunnel: str, page: int = 1, room: str | None = None
) -> list[Listed]:
    """A page of rooms, and one more if another page follows. Hidden rooms come last."""
    values = {"browser": browser, "open_tunnel": open_tunnel, "room": room}
    paging = {"most": A_PAGE + 1, "skipped": (page - 1) * A_PAGE}
    return [Listed(*row) for row in session.connection().execute(_ROOMS, values | paging)]
