"""Asking for a rematch, and agreeing to one."""

from app.rooms.refused import Refused
from app.rooms.room import Battle, Result, Room


def ask_rematch(room: Room, browser: str, tag: str) -> Room:
    """`tag` names the game that has ended."""
    seat, battle = room.seat_of(browser), room.battle
    if room.earlier and room.earlier[-1].tag == tag:
        return room
    if battle is None or battle.tag != tag:
        raise Refused("too-late")
    if battle.game.winner is None:
        raise Refused("not-over")
    if room.rematch_by == seat:
        return room
    if room.rematch_by is None and room.opponent == "friend":
        return room._replace(rematch_by=seat)
    earlier = (*room.earlier, Result(tag, battle.game.winner))
    return room._replace(
        battle=Battle.deal(room.pack, room.rules), earlier=earlier, rematch_by=None
    )
