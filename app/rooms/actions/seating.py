"""Making a room, joining it, and undoing a join."""

import secrets
import time
from hashlib import sha256

from app.decks.pack import Pack
from app.engine.cards import SIDES, Side
from app.engine.refused import Refused
from app.engine.rules import CLASSIC, Rules
from app.rooms.room import COMPUTERS, GUEST, Battle, Freed, Opponent, Room
from app.rooms.seat import Seat, SeatBrowser, as_letters, new_key

from .text_limits import player_name

ID_LENGTH = 16
MAX_BROWSERS = 100  # For each seat.


def _seat(name: str, *browsers: str) -> Seat:
    holding = dict.fromkeys(browsers, SeatBrowser(since=int(time.time())))
    return Seat(player_name(name), new_key(), holding)


def new_room(
    browser: str,
    name: str,
    side: Side | None,
    pack: Pack,
    opponent: Opponent = "friend",
    hints: bool = False,
    rules: Rules = CLASSIC,
    press: str = "",
) -> Room:
    """The id follows from the key of the `press`, so a repeat makes no second room."""
    seed = sha256(f"{browser} {press or secrets.token_hex()}".encode()).digest()
    host = _seat(name, browser)
    room_id = as_letters(seed[:ID_LENGTH])
    room = Room(room_id, pack, opponent, side or secrets.choice(SIDES), (host,))
    room = room._replace(hints=hints or opponent in COMPUTERS, rules=rules)
    if opponent == "friend":
        return room
    return _begin(room, _seat("", browser) if opponent == "here" else _seat(""))


def join(room: Room, browser: str, name: str) -> Room:
    if room.seats_of(browser):
        return room
    if room.battle:
        raise Refused("seat-taken")
    return _begin(room, _seat(name, browser))


def _begin(room: Room, guest: Seat) -> Room:
    battle = Battle.deal(room.pack, room.rules)
    return room.with_seat(GUEST, guest)._replace(battle=battle, freed=None, invitation_address="")


def rename(room: Room, browser: str, name: str, seat: int | None = None) -> Room:
    """A shared device holds both seats, and says which `seat` is meant."""
    seat = room.seat_of(browser) if seat is None else seat
    if seat not in room.seats_of(browser):
        raise Refused("not-your-seat")
    return room.with_seat(seat, room.seats[seat]._replace(name=player_name(name)))


def free_seat(room: Room, browser: str, tag: str) -> Room:
    """Either player may undo a join. This also deletes the deal and the chat."""
    if room.battle is None:
        return room
    room.check_seated(browser)
    if room.battle.tag != tag or not room.freeable:
        raise Refused("too-late")
    freed = Freed(room.seat_of(browser), frozenset(room.seats[GUEST].browsers))
    return room._replace(seats=room.seats[:GUEST], battle=None, chat=(), freed=freed)


def check_deletable(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.battle:
        raise Refused("already-joined")


def note_invitation(room: Room, browser: str, address: str) -> Room:
    """Record the first tunnel address in the host's invitation, to warn them if it changes."""
    if room.battle or room.invitation_address or not address or not room.seats_of(browser):
        return room
    return room._replace(invitation_address=address)
