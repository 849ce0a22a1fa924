"""The server's own moves: the computer's, and those of a player who is being played out.

These moves are committed together with the deal, so a restart has nothing to resume.
"""

import asyncio
from random import SystemRandom

from app.engine.view import view
from app.rooms.room import COMPUTERS, GUEST, HOST, Battle, Room
from app.rooms.settled import is_unsettled
from app.strategy.by_rules import BY_RULES

# Phases 8 and 9 can alternate for ever.
MOST_PHASES = 20
# The system's random source, so that a player can't predict the computer's bluffs.
_rng = SystemRandom()


async def with_servers_moves(room: Room) -> Room:
    while battle := _after_next_step(room):
        # The computer counts the cards anew in each phase, so other rooms get a turn in between.
        if room.battle and battle.game.turn > room.battle.game.turn:
            await asyncio.sleep(0)
        room = room._replace(battle=battle)
    return room


def _after_next_step(room: Room) -> Battle | None:
    """None when nothing is left for the server to do."""
    battle = room.battle
    if battle is None:
        return None
    if room.opponent in COMPUTERS and room.call(GUEST) == "move":
        policy = BY_RULES[room.rules].policies[room.opponent]
        return battle.after(policy.move(view(battle.game, room.side_of(GUEST)), _rng))
    for seat in (HOST, GUEST):
        if room.is_left_to_server(seat) and room.call(seat) == "move":
            return _stand_in(room, battle, seat)
    return None


def _stand_in(room: Room, battle: Battle, seat: int) -> Battle:
    """Make a player's next move or, at the start of a phase, give control back if it is time."""
    seen, stretch = view(battle.game, room.side_of(seat)), battle.stretches[seat]
    if seen.turn not in stretch.turns:
        if is_unsettled(seen, stretch.result):
            return battle.with_stretch(seat, stretch._replace(ended="open"))
        if stretch.phases >= MOST_PHASES:
            return battle.with_stretch(seat, stretch._replace(ended="long"))
        battle = battle.with_stretch(seat, stretch._replace(phases=stretch.phases + 1))
    move = BY_RULES[room.rules].stand_in.move(seen, _rng)
    return battle.after(move)._replace(automatic=battle.automatic | {len(battle.moves) + 1})
