"""The moves that the server makes: the computer's, and those of a player who is on autoplay."""

import asyncio
from random import SystemRandom

from app.engine.cards import AMERICAN, BRITISH, Side
from app.engine.errors import Refused
from app.engine.phases import Winner
from app.engine.view import View, view_for
from app.rooms.room import COMPUTERS, GUEST, HOST, Autoplay, Battle, Room
from app.strategy.by_rules import BY_RULES
from app.strategy.chances.book_cache import known
from app.strategy.chances.position import Position

_SETTLED_CHANCE = 0.95  # Autoplay is offered once one result is at least this likely.
MOST_PHASES = 20  # Autoplay stops after this many, since phases 8 and 9 can alternate for ever.
# The system's random source, so that a player can't predict the computer's bluffs.
_rng = SystemRandom()


def settled_result(view: View) -> Winner | None:
    """The result that is certain or, if the decks' book of chances is ready, nearly certain."""
    chances = _chances(view)
    return next((result for result in chances if chances[result] >= _SETTLED_CHANCE), None)


def is_unsettled(view: View, result: Winner) -> bool:
    """Whether `result` is no longer settled. It is False while the decks' book is not available."""
    return bool(_chances(view)) and settled_result(view) != result


def _chances(view: View) -> dict[Winner, float]:
    if view.certain_winner:
        return {view.certain_winner: 1}
    if view.over or not (book := known(view.decks, view.rules)):
        return {}
    chances = book.chances[Position.of(view)]
    return {AMERICAN: chances.american, BRITISH: chances.british, "draw": chances.draw}


def play_out(room: Room, browser: str, tag: str, turn: int | None, side: Side) -> Room:
    """Turn autoplay on for a side. `turn` is the turn in which the player's form was shown."""
    battle, seat = room.battle_with_tag(tag), room.seat_with(side)
    room.check_holds(browser, seat)
    game, autoplay = battle.game, battle.autoplays.get(seat)
    is_late = turn is not None and turn != game.turn
    # Do nothing if autoplay is on, or if this repeats the request for one that has since ended.
    if autoplay and (not autoplay.ended or (is_late and turn and turn <= autoplay.asked_in)):
        return room
    if game.over:
        raise Refused("game-over")
    # On a shared device, only the side whose hand is on screen can be left to the server.
    if is_late or seat != room.seat_in_use(browser):
        raise Refused("too-late")
    result = settled_result(view_for(game, side))
    if result is None:
        raise Refused("not-settled")
    first_turn = game.turn if room.pending_action(seat) else game.turn + 1
    return room._replace(battle=battle.with_autoplay(seat, Autoplay(result, game.turn, first_turn)))


def take_over(room: Room, browser: str, tag: str, turn: int | None, side: Side) -> Room:
    """Turn autoplay off. The server has deployed in this phase, so the player has the next."""
    battle, seat = room.battle_with_tag(tag), room.seat_with(side)
    room.check_holds(browser, seat)
    if not room.is_on_autoplay(seat):
        return room
    autoplay = battle.autoplays[seat]
    if turn is not None and turn < autoplay.asked_in:  # The form was for an earlier autoplay.
        return room
    return room._replace(battle=battle.with_autoplay(seat, autoplay._replace(ended="taken")))


async def with_servers_moves(room: Room) -> Room:
    """Make the computer's moves and autoplay's moves, until only a person can move."""
    while battle := _after_next_step(room):
        # Each phase costs the computer some CPU, so let other requests run between phases.
        if room.battle and battle.game.turn > room.battle.game.turn:
            await asyncio.sleep(0)
        room = room._replace(battle=battle)
    return room


def _after_next_step(room: Room) -> Battle | None:
    """The battle after the server's next step, or None if the server has nothing to do."""
    battle = room.battle
    if battle is None:
        return None
    if room.opponent in COMPUTERS and room.pending_action(GUEST) == "move":
        policy = BY_RULES[room.rules].policies[room.opponent]
        return battle.after(policy.move(view_for(battle.game, room.side_of(GUEST)), _rng))
    for seat in (HOST, GUEST):
        if room.is_on_autoplay(seat) and room.pending_action(seat) == "move":
            return _autoplay_step(room, battle, seat)
    return None


def _autoplay_step(room: Room, battle: Battle, seat: int) -> Battle:
    """Make a player's next move. At the start of a phase, end autoplay instead if it must stop."""
    view, autoplay = view_for(battle.game, room.side_of(seat)), battle.autoplays[seat]
    if view.turn not in autoplay.turns:
        if is_unsettled(view, autoplay.result):
            return battle.with_autoplay(seat, autoplay._replace(ended="open"))
        if autoplay.phases >= MOST_PHASES:
            return battle.with_autoplay(seat, autoplay._replace(ended="long"))
        battle = battle.with_autoplay(seat, autoplay._replace(phases=autoplay.phases + 1))
    move = BY_RULES[room.rules].stand_in.move(view, _rng)
    return battle.after(move)._replace(automatic=battle.automatic | {len(battle.moves) + 1})
