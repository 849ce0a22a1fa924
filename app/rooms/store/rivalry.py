"""A room's history of games. Only one page of them, and the latest Powder games, are replayed."""

from collections import Counter
from typing import NamedTuple

from sqlmodel import Session

from app.engine.cards import Side
from app.engine.game import Game
from app.engine.view import View, view
from app.records.record import BadRecord, Record
from app.rooms.habits import spending_in
from app.rooms.room import Room
from app.rooms.series import Series, series_of
from app.strategy.review.account import Account, account

from .load import damaged, finished_game

GAMES_A_PAGE = 8
_GAMES_FOR_HABITS = 20
FIRST_ATTACKS = (2, 3)


class Rivalry(NamedTuple):
    series: Series
    wins: Counter[tuple[int, Side]]  # by seat, and the side that it had
    games: list[tuple[int, View, Account]]  # by number, latest first
    more: bool
    # What a seat spent as a side in a phase, oldest first.
    habits: dict[tuple[int, Side, int], list[int]]


def load_rivalry(session: Session, room: Room, page: int) -> Rivalry:
    def replay(played: Record) -> Game:
        try:
            return played.replay()
        except BadRecord:
            raise damaged(room.id) from None

    series = series_of(room)
    numbered = list(enumerate(series.winners, 1))
    wins = Counter(
        (seat, room.side_of(seat, number)) for number, seat in numbered if seat is not None
    )
    unshown = [number for number, _ in reversed(numbered)][(page - 1) * GAMES_A_PAGE :]
    rules = [*(result.rules for result in room.earlier), room.rules]
    priced = [number for number, _ in numbered if rules[number - 1].has_stock]
    habits: dict[tuple[int, Side, int], list[int]] = {}
    for number in priced[-_GAMES_FOR_HABITS:]:
        played = finished_game(session, room, number)
        costs = spending_in(replay(played), number, played.automatic_steps()).costs
        for (side, phase), cost in costs.items():
            if phase in FIRST_ATTACKS:
                habits.setdefault((room.seat_with(side, number), side, phase), []).append(cost)
    shown = unshown[:GAMES_A_PAGE]
    ends = {one: view(replay(finished_game(session, room, one)), None) for one in shown}
    games = [(number, end, account(end)) for number, end in ends.items()]
    return Rivalry(series, wins, games, len(unshown) > GAMES_A_PAGE, habits)
