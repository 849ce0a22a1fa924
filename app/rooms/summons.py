"""Whom a room waits for. It is a fact of the room, and so outlives any event and any restart."""

from typing import NamedTuple

from .room import GUEST, HOST, Room

# Added to a summons's key in `Room.told`, once a notice has gone out for it.
_SENT = " sent"


class Summons(NamedTuple):
    key: str  # the same for as long as the same thing is wanted
    # Whether the other player can do nothing until this one acts.
    awaited: bool


def summons_for(room: Room, seat: int) -> Summons | None:
    call = room.call(seat)
    if room.opponent != "friend" or room.battle is None or not call:
        return None
    offered = room.offer.rules.name if room.offer and call == "rematch" else ""
    key = f"{room.battle.tag} {room.battle.game.turn} {call} {offered}"
    return Summons(key, awaited=call == "rematch" or not room.call(1 - seat))


def notice_owed(room: Room, seat: int) -> Summons | None:
    """An absent player gets one notice: of news that the other brought, or of being awaited."""
    summons = summons_for(room, seat)
    if summons is None or room.told[seat] == summons.key + _SENT:
        return None
    if seat in room.reveal_waits and _was_sent_this_turn(room, seat):
        # Only a battle that is over has more news, so a second notice would tell that it is.
        return None
    is_news = room.opener == 1 - seat and room.told[seat] != summons.key
    return summons if summons.awaited or is_news else None


def _was_sent_this_turn(room: Room, seat: int) -> bool:
    turn = f"{room.battle.tag} {room.battle.game.turn} " if room.battle else ""
    return room.told[seat].startswith(turn) and room.told[seat].endswith(_SENT)


def with_seen(room: Room, seat: int) -> Room:
    """The player knows of their call. If they are awaited, leaving still earns them a notice."""
    summons = summons_for(room, seat)
    if summons is None or summons.awaited:
        return room
    return _with_told(room, seat, summons.key)


def with_sent(room: Room, seat: int, summons: Summons) -> Room:
    current = summons_for(room, seat)
    if current is None or current.key != summons.key:
        return room
    return _with_told(room, seat, summons.key + _SENT)


def with_press(before: Room, room: Room, browser: str) -> Room:
    """A player who presses has seen the room, and may have opened a phase or ended a game."""
    if room.opponent == "friend" and has_revealed(before, room):
        # A player who is being played out is shown no reveal, so none waits for them.
        others = {HOST, GUEST}.difference(room.seats_of(browser))
        room = room._replace(reveal_waits=frozenset(n for n in others if not room.is_played(n)))
    for seat in room.seats_of(browser):
        if _stage(room) != _stage(before):
            room = room._replace(opener=seat)
        room = with_seen(room, seat)
    return room


def has_revealed(before: Room, room: Room) -> bool:
    return bool(before.battle and room.battle and room.battle.game.turn > before.battle.game.turn)


def _stage(room: Room) -> tuple[str, int, bool] | None:
    return room.battle and (room.battle.tag, room.battle.game.turn, room.battle.game.over)


def _with_told(room: Room, seat: int, key: str) -> Room:
    told = (key, room.told[GUEST]) if seat == HOST else (room.told[HOST], key)
    return room._replace(told=told)
