"""Which of the computer's levels a browser has beaten in a match. No room is loaded for this."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import text
from sqlmodel import Session

from app.rooms.match import Match
from app.rooms.room import GUEST, HOST, tag_of

# The seats swap sides after each game, so the host has `host_side` in the odd ones.
_RESULTS = text("""
    SELECT id, opponent, turn, secret, number = game AS is_latest, winner = 'draw' AS is_draw,
        (winner = host_side) = number % 2 AS host_won
    FROM seat_browsers CROSS JOIN rooms ON id = seat_browsers.room
    CROSS JOIN games ON games.room = id
    WHERE browser = :browser AND opponent NOT IN ('friend', 'here') AND winner IS NOT NULL
    ORDER BY id, number
""")


class WonMatch(NamedTuple):
    room: str
    # If the match ended with the room's latest battle, the start of the key of its last reveal.
    # Only the browser knows whether that reveal has played: see js/page/beaten.js.
    reveal: str


def matches_won(session: Session, browser: str) -> dict[str, list[WonMatch]]:
    """By level, the first match that was won in each room. A level once played has an entry."""
    won: dict[str, list[WonMatch]] = defaultdict(list)
    rows = session.connection().execute(_RESULTS, {"browser": browser})
    for (room, level), games in groupby(rows, lambda row: (row.id, row.opponent)):
        match, found = Match(), won[level]
        for game in games:
            seat = None if game.is_draw else HOST if game.host_won else GUEST
            match = (match if match.winner is None else Match()).after(seat)
            if match.winner == HOST:
                reveal = f"{tag_of(game.secret)}-{game.turn - 1}-" if game.is_latest else ""
                found.append(WonMatch(room, reveal))
                break
    return dict(won)
