"""Making, joining and hiding a room, and undoing a join."""

import secrets
import time
from hashlib import sha256

from app.decks.deck_set import DeckSet
from app.engine.cards import SIDES, Side
from app.engine.errors import Refused
from app.engine.rules import CLASSIC, Rules
from app.rooms.room import COMPUTERS, GUEST, HOST, Battle, Freed, Opponent, Room
from app.rooms.seat import Seat, SeatBrowser, as_letters, new_key

from . import moves, text

ID_LENGTH = 16
MAX_BROWSERS = 100  # For each seat.


def _new_seat(name: str, *browsers: str) -> Seat:
    details = SeatBrowser(since=int(time.time()))
    return Seat(text.player_name(name), new_key(), dict.fromkeys(browsers, details))


def new_room(
    browser: str,
    name: str,
    side: Side | None,
    deck_set: DeckSet,
    opponent: Opponent = "friend",
    hints: bool = False,
    rules: Rules = CLASSIC,
    idempotency_key: str = "",
) -> Room:
    """Make a room with `browser` as its host. Unless it waits for a friend, deal at once.

    The id is derived from the idempotency key, so a repeated request makes no second room.
    """
    seed = sha256(f"{browser} {idempotency_key or secrets.token_hex()}".encode()).digest()
    host = _new_seat(name, browser)
    room_id = as_letters(seed[:ID_LENGTH])
    room = Room(room_id, deck_set, opponent, side or secrets.choice(SIDES), (host,))
    room = room._replace(hints=hints or opponent in COMPUTERS, rules=rules)
    if opponent == "friend":
        return room
    return _seat_and_deal(room, _new_seat("", browser) if opponent == "here" else _new_seat(""))


def join(room: Room, browser: str, name: str) -> Room:
    if room.seats_of(browser):
        return room
    if room.battle:
        raise Refused("seat-taken")
    return _seat_and_deal(room, _new_seat(name, browser))


def _seat_and_deal(room: Room, guest: Seat) -> Room:
    battle = Battle.deal(room.deck_set, room.rules)
    return room.with_seat(GUEST, guest)._replace(battle=battle, freed=None, invitation_address="")


def rename(room: Room, browser: str, name: str, seat: int | None = None) -> Room:
    """Change a player's name. A shared device holds both seats, so its form names the `seat`."""
    seat = room.seat_of(browser) if seat is None else seat
    room.check_holds(browser, seat)
    return room.with_seat(seat, room.seats[seat]._replace(name=text.player_name(name)))


def free_seat(room: Room, browser: str, tag: str) -> Room:
    """Undo a join, at either player's request. This also deletes the deal and the chat."""
    if room.battle is None:
        return room
    room.check_seated(browser)
    if room.battle.tag != tag or not room.freeable:
        raise Refused("too-late")
    guest = room.seats[GUEST]
    freed = Freed(room.seat_of(browser), frozenset(guest.browsers), guest.name)
    # Any recovery link for the host's seat was made by the guest, so it goes with the guest.
    host = room.seats[HOST]._replace(recovery=None)
    return room._replace(seats=(host,), battle=None, chat=(), freed=freed)


def check_deletable(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.battle:
        raise Refused("already-joined")


def record_invitation(room: Room, browser: str, address: str) -> Room:
    """Record the first tunnel address in the host's invitation, to warn them if it changes."""
    if room.battle or room.invitation_address or not address or not room.seats_of(browser):
        return room
    return room._replace(invitation_address=address)


def set_hidden(room: Room, browser: str, hidden: bool) -> Room:
    """Take the room off the player's list of games, or put it back. Hiding declines a rematch."""
    seat = room.seat_of(browser)
    if room.seats[seat].hidden == hidden:
        return room
    if hidden and room.battle:
        room = moves.end_offer(room, browser, room.battle.tag, offered_by=1 - seat)
    return room.with_seat(seat, room.seats[seat]._replace(hidden=hidden))


def unhide_if_played(before: Room, room: Room) -> Room:
    """Put the room back on both players' lists after a move, a deal, an offer or in-game chat."""
    has_chatted = room.chat != before.chat and room.battle and not room.battle.game.over
    if room.battle is not before.battle or room.offer not in (None, before.offer) or has_chatted:
        for number, seat in enumerate(room.seats):
            if seat.hidden:
                room = room.with_seat(number, seat._replace(hidden=False))
    return room
