"""Grouping a room's games into matches. The first player to win two games wins the match."""

from typing import NamedTuple

from .room import GUEST, HOST, Room

WINS_NEEDED = 2


class Match(NamedTuple):
    first_game: int
    winners: tuple[int | None, ...] = ()  # Each finished battle's winning seat. None is a draw.

    def wins(self, seat: int) -> int:
        return self.winners.count(seat)

    @property
    def winner(self) -> int | None:
        return next((seat for seat in (HOST, GUEST) if self.wins(seat) == WINS_NEEDED), None)

    @property
    def can_be_won_next(self) -> bool:
        return max(self.wins(HOST), self.wins(GUEST)) == WINS_NEEDED - 1


def matches_of(room: Room) -> tuple[Match, ...]:
    """The room's matches, oldest first. The current battle belongs to the last match."""
    results = [result.winner for result in room.earlier]
    matches = [Match(first_game=1)]
    for number, result in enumerate([*results, room.battle and room.battle.game.winner], 1):
        if matches[-1].winner is not None:
            matches.append(Match(number))
        if result:
            seat = None if result == "draw" else room.seat_with(result, number)
            matches[-1] = matches[-1]._replace(winners=(*matches[-1].winners, seat))
    return tuple(matches)
