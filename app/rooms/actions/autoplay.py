"""The moves that the server makes: the computer's, and those of a player who left them to it."""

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

_SETTLED = 0.95


def settled_result(view: View) -> Winner | None:
    """The result that is certain or, if the decks' book is at hand, all but certain."""
    chances = _chances(view)
    return next((result for result in chances if chances[result] >= _SETTLED), None)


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
    """`turn` is the one that the form was shown in. It tells a late repeat from a new press."""
    battle, seat = _meant(room, browser, tag, side)
    game, autoplay = battle.game, battle.autoplays.get(seat)
    is_late = turn is not None and turn != game.turn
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
    """The server has already deployed in this phase, so the player's part begins with the next."""
    battle, seat = _meant(room, browser, tag, side)
    if not room.is_on_autoplay(seat):
        return room
    autoplay = battle.autoplays[seat]
    if turn is not None and turn < autoplay.asked_in:  # It was meant for an earlier stretch.
        return room
    return room._replace(battle=battle.with_autoplay(seat, autoplay._replace(ended="taken")))


def _meant(room: Room, browser: str, tag: str, side: Side) -> tuple[Battle, int]:
    battle, seat = room.battle_tagged(tag), room.seat_with(side)
    if seat not in room.seats_of(browser):
        raise Refused("not-your-seat")
    return battle, seat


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
    if room.opponent in COMPUTERS and room.pending_action(GUEST) == "move":
        policy = BY_RULES[room.rules].policies[room.opponent]
        return battle.after(policy.move(view_for(battle.game, room.side_of(GUEST)), _rng))
    for seat in (HOST, GUEST):
        if room.is_on_autoplay(seat) and room.pending_action(seat) == "move":
            return _stand_in(room, battle, seat)
    return None


def _stand_in(room: Room, battle: Battle, seat: int) -> Battle:
    """Make a player's next move or, at the start of a phase, give control back if it is time."""
    seen, autoplay = view_for(battle.game, room.side_of(seat)), battle.autoplays[seat]
    if seen.turn not in autoplay.turns:
        if is_unsettled(seen, autoplay.result):
            return battle.with_autoplay(seat, autoplay._replace(ended="open"))
        if autoplay.phases >= MOST_PHASES:
            return battle.with_autoplay(seat, autoplay._replace(ended="long"))
        battle = battle.with_autoplay(seat, autoplay._replace(phases=autoplay.phases + 1))
    move = BY_RULES[room.rules].stand_in.move(seen, _rng)
    return battle.after(move)._replace(automatic=battle.automatic | {len(battle.moves) + 1})
