"""The computer as a guest. It moves in the change that deals its hand, so nothing is resumed."""

from random import SystemRandom

from app.engine.view import view
from app.rooms.room import COMPUTERS, GUEST, Room
from app.strategy import computer
from app.strategy.schools import SCHOOLS

# Its bluffs must not follow from anything that a player has seen.
_chance = SystemRandom()


def with_computers_moves(room: Room) -> Room:
    while room.opponent in COMPUTERS and room.battle and room.call(GUEST) == "move":
        policy = SCHOOLS[room.rules].policies[room.opponent]
        move = computer.choose(view(room.battle.game, room.side_of(GUEST)), policy, _chance)
        room = room._replace(battle=room.battle.after(move))
    return room
