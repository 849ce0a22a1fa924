"""Leaving the rest of a settled battle to the server, and taking it back."""

from app.engine.cards import Side
from app.engine.refused import Refused
from app.engine.view import view
from app.rooms.room import Battle, Room, Stretch
from app.rooms.settled import settled_result


def play_out(room: Room, browser: str, tag: str, turn: int | None, side: Side) -> Room:
    """`turn` is the one that the form was shown in. It tells a late repeat from a new press."""
    battle, seat = _meant(room, browser, tag, side)
    game, stretch = battle.game, battle.stretches.get(seat)
    is_late = turn is not None and turn != game.turn
    if stretch and (not stretch.ended or (is_late and turn and turn <= stretch.asked_in)):
        return room
    if game.over:
        raise Refused("game-over")
    # On a shared device, only the side whose hand is on screen can be left to the server.
    if is_late or seat != room.seat_in_use(browser):
        raise Refused("too-late")
    result = settled_result(view(game, side))
    if result is None:
        raise Refused("not-settled")
    first_turn = game.turn if room.call(seat) else game.turn + 1
    return room._replace(battle=battle.with_stretch(seat, Stretch(result, game.turn, first_turn)))


def take_over(room: Room, browser: str, tag: str, turn: int | None, side: Side) -> Room:
    """The server has already deployed in this phase, so the player's part begins with the next."""
    battle, seat = _meant(room, browser, tag, side)
    if not room.is_left_to_server(seat):
        return room
    stretch = battle.stretches[seat]
    if turn is not None and turn < stretch.asked_in:  # It was meant for an earlier stretch.
        return room
    return room._replace(battle=battle.with_stretch(seat, stretch._replace(ended="taken")))


def _meant(room: Room, browser: str, tag: str, side: Side) -> tuple[Battle, int]:
    battle, seat = room.battle_tagged(tag), room.seat_with(side)
    if seat not in room.seats_of(browser):
        raise Refused("not-your-seat")
    return battle, seat
