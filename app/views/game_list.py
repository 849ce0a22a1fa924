"""A browser's list of games. It comes from one indexed query, and no room is loaded for it."""

from typing import Any, Literal, NamedTuple

from sqlalchemy import Row, text
from sqlmodel import Session

from app.engine.cards import Side
from app.notifications.last_seen import Progress
from app.rooms.room import HOST, Opponent

PER_PAGE = 50
# "awaited" is a move without which the friend can't go on, and "played" a game left to autoplay.
State = Literal[
    "unjoined", "reveal", "rematch", "awaited", "move", "played", "none", "offered", "over"
]
_ROOMS = text("""
    SELECT rooms.*, own.seat, own.hidden, other.name AS other_name, other.tunnel AS other_tunnel,
           last_seen.game AS seen_game, last_seen.turn AS seen_turn,
           autoplays.ended AS autoplay_ended
    FROM seat_browsers AS held
    JOIN rooms ON rooms.id = held.room
    JOIN seats AS own ON own.room = held.room AND own.seat = held.seat
    LEFT JOIN seats AS other ON other.room = held.room AND other.seat != held.seat
    LEFT JOIN last_seen ON last_seen.room = held.room AND last_seen.seat = held.seat
    LEFT JOIN autoplays ON autoplays.room = held.room AND autoplays.seat = held.seat
        AND autoplays.game = rooms.game
    WHERE browser = :browser AND NOT (opponent = 'here' AND held.seat = 1)
        AND (:room IS NULL OR id = :room)
""")


class GameListRow(NamedTuple):
    room: str
    opponent: Opponent
    name: str | None  # The other player's name, or None until someone joins.
    rules: str
    game: int
    hidden: bool
    phase: int | None
    host_side: Side
    changed_at: int
    state: State
    needs_new_link: bool  # The address at which the friend played, or was invited, has ended.

    @property
    def shown(self) -> str:
        """The row's version. Its form sends this back, so that a stale form can be refused."""
        return f"{self.game}-{self.phase or 0}-{self.state}"


def games_of(
    session: Session, browser: str, open_tunnel: str = "", page: int = 1, room: str | None = None
) -> list[GameListRow]:
    """One page of the list, and one row more if another page follows. Or only the given `room`."""
    found = session.connection().execute(_ROOMS, {"browser": browser, "room": room})
    games = sorted((_list_row(row, open_tunnel) for row in found), key=_most_urgent_first)
    return games[(page - 1) * PER_PAGE : page * PER_PAGE + 1]


def _list_row(row: Row[Any], open_tunnel: str) -> GameListRow:
    state = _state(row)
    friends_address = row.invitation_address if state == "unjoined" else row.other_tunnel
    return GameListRow(
        room=row.id,
        opponent=row.opponent,
        name=row.other_name,
        rules=row.rules,
        game=row.game,
        hidden=row.hidden,
        # Which phase comes next would tell the result of the last one.
        phase=None if state in ("reveal", "played") else row.phase,
        host_side=row.host_side,
        changed_at=row.changed_at,
        state=state,
        needs_new_link=row.opponent == "friend" and friends_address not in ("", open_tunnel),
    )


def _state(row: Row[Any]) -> State:
    pending: tuple[State | Literal[""], ...] = (row.host_pending, row.guest_pending)
    own, others = pending if row.seat == HOST else pending[::-1]
    if row.other_name is None:
        return "unjoined"
    if Progress(row.seen_game, row.seen_turn).lacks_a_reveal_of(Progress(row.game, row.turn)):
        return "reveal"
    if row.phase and row.opponent == "here":
        return "move"
    if row.phase and row.autoplay_ended == "":
        return "played"
    if others == "rematch":
        return "offered"
    return "awaited" if (own, others, row.opponent) == ("move", "", "friend") else own or "none"


def _most_urgent_first(game: GameListRow) -> tuple[bool, int, int, str]:
    # The first three states share a rank, or a row's place would hint at a waiting reveal's result.
    ranks = {
        "reveal": 0,
        "rematch": 0,
        "awaited": 0,
        "played": 3,
        "none": 3,
        "offered": 3,
        "unjoined": 4,
        "over": 5,
    }
    rank = ranks.get(game.state, 1 if game.opponent == "friend" else 2)  # The rest is "move".
    return game.hidden, rank, -game.changed_at, game.room
