"""Which player is owed a notice. This follows from the stored room, so it outlives a restart.

For each seat, `Room.told` holds the key of the latest summons that its player knows of. The key
stands alone if they saw the table, and has one of the two endings below if they were sent a notice.
"""

from collections.abc import Collection
from typing import NamedTuple

from .room import GUEST, HOST, Room

_SENT = " sent"  # Every browser of the seat has had the notice.
_SENT_TO = " to "  # Only the browsers that follow have had it so far.


class Summons(NamedTuple):
    """What a room wants of a player."""

    key: str  # It stays the same for as long as the same thing is wanted.
    awaited: bool  # The other player can do nothing until this one acts.


def summons_for(room: Room, seat: int) -> Summons | None:
    call = room.call(seat)
    if room.opponent != "friend" or not call:
        return None
    offered = room.offer.rules.name if room.offer and call == "rematch" else ""
    awaited = call == "rematch" or not room.call(1 - seat)
    return Summons(f"{_turn(room)}{call} {offered}", awaited)


def notice_owed(room: Room, seat: int) -> Summons | None:
    """A notice is owed once: if the other player began this phase or ending, or can only wait."""
    summons = summons_for(room, seat)
    if summons is None or room.seats[seat].hidden or _told_of(room, seat, summons).endswith(_SENT):
        return None
    # A player who was told of an offer knows that the battle is over, even if it is withdrawn.
    knows = room.told[seat] == summons.key or room.told[seat].startswith(f"{_turn(room)}rematch")
    return summons if summons.awaited or (room.opener == 1 - seat and not knows) else None


def sent_to(room: Room, seat: int, summons: Summons) -> set[str]:
    """The browsers that have had this notice, while the seat's other browsers still need it."""
    return set(_told_of(room, seat, summons).partition(_SENT_TO)[2].split())


def _told_of(room: Room, seat: int, summons: Summons) -> str:
    """The seat's entry in `Room.told`, if it is about this summons."""
    # While a reveal waits, all summonses of the turn count as one. Only a finished battle has
    # a second one, so a second notice would give the result away.
    about = _turn(room) if seat in room.reveal_waits else summons.key
    return room.told[seat] if room.told[seat].startswith(about) else ""


def _turn(room: Room) -> str:
    return f"{room.battle.tag} {room.battle.game.turn} " if room.battle else ""


def with_seen(room: Room, seat: int) -> Room:
    """The player has seen the table. If they are awaited, they still get a notice on leaving."""
    summons = summons_for(room, seat)
    if summons is None or summons.awaited:
        return room
    return _with_told(room, seat, summons.key)


def with_sent(
    room: Room, seat: int, summons: Summons, browser: str, subscribed: Collection[str]
) -> Room:
    """One of the seat's `subscribed` browsers has had its notice."""
    current = summons_for(room, seat)
    if current is None or current.key != summons.key:
        return room
    done = sent_to(room, seat, summons) | {browser}
    ending = _SENT if done.issuperset(subscribed) else _SENT_TO + " ".join(sorted(done))
    return _with_told(room, seat, summons.key + ending)


def with_press(before: Room, room: Room, browser: str) -> Room:
    """A player who presses has seen the room, and may have opened a phase or ended a game."""
    if room.opponent == "friend" and has_revealed(before, room):
        # A player who is being played out is shown no reveal, so none waits for them.
        others = {HOST, GUEST}.difference(room.seats_of(browser))
        room = room._replace(
            reveal_waits=frozenset(n for n in others if not room.is_left_to_server(n))
        )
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
