"""A room's history: its matches, its endings and its players' habits. One page is replayed."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlmodel import Session

from app.engine.cards import BRITISH, Side
from app.engine.phases import ATTACKS
from app.engine.powder import tactic
from app.engine.view import View, view_for
from app.i18n.messages import Names
from app.rooms.match import Matches
from app.rooms.room import Room
from app.rooms.store.load import finished_game
from app.strategy.review.turning_point import TurningPoint, turning_point

from .room import names_of, players_of

GAMES_PER_PAGE = 8
# A tactic is a habit once it was used in this share of at least so many games.
_HABIT_SHARE, _HABIT_GAMES = 2 / 3, 3


class PastGame(NamedTuple):
    number: int
    end: View
    turning_point: TurningPoint
    names: Names


class Habit(NamedTuple):
    """What a player usually does with their powder in one of the attacks."""

    seat: int
    side: Side
    phase: int
    tactic: str
    times: int
    games: int


class Rivalry(NamedTuple):
    matches: Matches
    wins: Counter[tuple[int, Side]]  # by seat, and the side that it had
    endings: dict[str, int]  # those reached, each with the number of its first game
    habits: list[Habit]
    games: list[PastGame]  # latest first
    more: bool  # Whether another page follows.


def load_rivalry(session: Session, room: Room, viewer: int | None, page: int) -> Rivalry:
    numbered = list(enumerate((seat for match in room.matches for seat in match.winners), 1))
    wins = Counter(
        (seat, room.side_of(seat, number)) for number, seat in numbered if seat is not None
    )
    unshown = [number for number, _ in reversed(numbered)][(page - 1) * GAMES_PER_PAGE :]
    games = []
    for number in unshown[:GAMES_PER_PAGE]:
        end = view_for(finished_game(session, room, number).replay(), None)
        games.append(
            PastGame(number, end, turning_point(end), names_of(players_of(room, viewer, number)))
        )
    more = len(unshown) > GAMES_PER_PAGE
    return Rivalry(room.matches, wins, room.endings_reached(), habits_in(room), games, more)


def habits_in(room: Room) -> list[Habit]:
    """Only the first two attacks count, since by the third a side may have no powder to spend."""
    tactics: dict[tuple[int, Side, int], Counter[str]] = defaultdict(Counter)
    for number, _, costs in room.summaries():
        for (side, phase), cost in costs.items():
            if phase in ATTACKS[:2]:
                used = tactic(cost, stock=1, attacks=side == BRITISH)
                tactics[room.seat_with(side, number), side, phase][used] += 1
    return [
        Habit(*where, used, times, counts.total())
        for where, counts in sorted(tactics.items())
        for used, times in counts.items()
        if used and counts.total() >= _HABIT_GAMES and times >= _HABIT_SHARE * counts.total()
    ]
