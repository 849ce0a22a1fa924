"""A room's history of games. Only one page of them is replayed."""

from collections import Counter
from typing import NamedTuple

from sqlmodel import Session

from app.engine.cards import Side
from app.engine.view import View, view_for
from app.rooms.match import Match, matches_of
from app.rooms.room import Room
from app.rooms.store.load import finished_game
from app.strategy.review.turning_point import TurningPoint, turning_point

GAMES_PER_PAGE = 8


class Rivalry(NamedTuple):
    matches: tuple[Match, ...]
    wins: Counter[tuple[int, Side]]  # by seat, and the side that it had
    games: list[tuple[int, View, TurningPoint]]  # by number, latest first
    more: bool  # Whether another page follows.
    # What a seat spent as a side in a phase, oldest first.
    habits: dict[tuple[int, Side, int], list[int]]


def load_rivalry(session: Session, room: Room, page: int) -> Rivalry:
    matches = matches_of(room)
    numbered = list(enumerate((seat for match in matches for seat in match.winners), 1))
    wins = Counter(
        (seat, room.side_of(seat, number)) for number, seat in numbered if seat is not None
    )
    unshown = [number for number, _ in reversed(numbered)][(page - 1) * GAMES_PER_PAGE :]
    habits: dict[tuple[int, Side, int], list[int]] = {}
    for number, _, _, costs in room.summaries():
        for (side, phase), cost in costs.items():
            habits.setdefault((room.seat_with(side, number), side, phase), []).append(cost)
    records = {number: finished_game(session, room, number) for number in unshown[:GAMES_PER_PAGE]}
    ends = {number: view_for(record.replay(), None) for number, record in records.items()}
    games = [(number, end, turning_point(end)) for number, end in ends.items()]
    return Rivalry(matches, wins, games, len(unshown) > GAMES_PER_PAGE, habits)
