"""Rematches, and the running score."""

from typing import NamedTuple

from app.engine.phases import Winner
from app.rooms.room import GUEST, HOST, Battle, Refused, Result, Room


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


def ask_rematch(room: Room, browser: str, tag: str) -> Room:
    """`tag` names the game that has ended."""
    seat, battle = room.seat_of(browser), room.battle
    if room.earlier and room.earlier[-1].tag == tag:
        return room
    if battle is None or battle.tag != tag:
        raise Refused(409, "too-late")
    if battle.game.winner is None:
        raise Refused(409, "not-over")
    if room.rematch_by == seat:
        return room
    if room.rematch_by is None and room.opponent == "friend":
        return room._replace(rematch_by=seat)
    earlier = (*room.earlier, Result(tag, battle.game.winner))
    return room._replace(battle=Battle.deal(room.pack), earlier=earlier, rematch_by=None)
