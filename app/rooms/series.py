"""The running score of a room's games."""

from typing import NamedTuple

from app.engine.phases import Winner

from .room import GUEST, HOST, Room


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
    return Series(
        tuple(
            None if winner == "draw" else HOST if winner == room.side_of(HOST, number) else GUEST
            for number, winner in enumerate(winners, 1)
        )
    )
