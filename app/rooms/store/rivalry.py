"""A room's history of games. Only one page of them is replayed."""

from collections import Counter
from typing import NamedTuple

from sqlmodel import Session

from app.engine.cards import Side
from app.engine.view import View, view
from app.records.record import BadRecord
from app.rooms.match import Match, matches_of
from app.rooms.room import Room
from app.strategy.review.account import Account, account

from .load import damaged, finished_game

GAMES_A_PAGE = 8


class Rivalry(NamedTuple):
    matches: tuple[Match, ...]
    wins: Counter[tuple[int, Side]]  # by seat, and the side that it had
    games: list[tuple[int, View, Account]]  # by number, latest first
    more: bool
    # What a seat spent as a side in a phase, oldest first.
    habits: dict[tuple[int, Side, int], list[int]]


def load_rivalry(session: Session, room: Room, page: int) -> Rivalry:
    matches = matches_of(room)
    numbered = list(enumerate((seat for match in matches for seat in match.winners), 1))
    wins = Counter(
        (seat, room.side_of(seat, number)) for number, seat in numbered if seat is not None
    )
    unshown = [number for number, _ in reversed(numbered)][(page - 1) * GAMES_A_PAGE :]
    habits: dict[tuple[int, Side, int], list[int]] = {}
    for number, _, _, costs in room.summaries():
        for (side, phase), cost in costs.items():
            habits.setdefault((room.seat_with(side, number), side, phase), []).append(cost)
    try:
        shown = {one: finished_game(session, room, one).replay() for one in unshown[:GAMES_A_PAGE]}
    except BadRecord:
        raise damaged(room.id) from None
    ends = {number: view(game, None) for number, game in shown.items()}
    games = [(number, end, account(end)) for number, end in ends.items()]
    return Rivalry(matches, wins, games, len(unshown) > GAMES_A_PAGE, habits)
