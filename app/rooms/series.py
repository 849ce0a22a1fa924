"""The running score of a room's games."""

from typing import NamedTuple

from app.engine.phases import Winner

from .room import Room


class Series(NamedTuple):
    """Each finished game's winning seat; None is a draw."""

    winners: tuple[int | None, ...]

    def score(self, seat: int) -> str:
        whole, half = divmod(2 * self.winners.count(seat) + self.winners.count(None), 2)
        return f"{whole or ''}½" if half else str(whole)


def series_of(room: Room) -> Series:
    winners: list[Winner] = [result.winner for result in room.earlier]
    if room.battle and room.battle.game.winner:
        winners.append(room.battle.game.winner)
    numbered = enumerate(winners, 1)
    return Series(tuple(None if won == "draw" else room.seat_with(won, n) for n, won in numbered))
