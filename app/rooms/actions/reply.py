"""The computer as a guest. It moves in the change that deals its hand, so nothing is resumed."""

from random import Random

from app.engine.view import view
from app.rooms.room import COMPUTERS, GUEST, Room
from app.strategy import computer

_chance = Random()


def with_computers_moves(room: Room) -> Room:
    while room.opponent in COMPUTERS and room.battle and room.call(GUEST) == "move":
        move = computer.choose(view(room.battle.game, room.side_of(GUEST)), room.opponent, _chance)
        room = room._replace(battle=room.battle.after(move))
    return room
