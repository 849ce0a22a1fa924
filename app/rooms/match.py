"""A match is a run of battles. The first player to win two of them wins the match."""

from typing import NamedTuple

WINS_NEEDED = 2


class Match(NamedTuple):
    first_game: int = 1
    winners: tuple[int | None, ...] = ()  # Each finished battle's winning seat. None is a draw.

    def wins(self, seat: int) -> int:
        return self.winners.count(seat)

    @property
    def winner(self) -> int | None:
        last = self.winners[-1] if self.winners else None
        return last if last is not None and self.wins(last) == WINS_NEEDED else None

    def after(self, seat: int | None) -> "Match":
        """The match after one more battle, which this seat has won. None is a draw."""
        return Match(self.first_game, (*self.winners, seat))


Matches = tuple[Match, ...]  # Oldest first.
