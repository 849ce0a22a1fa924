"""Making a room and taking its seats."""

import re
import secrets
from hashlib import sha256

from app.decks.pack import Pack
from app.engine.cards import SIDES, Side
from app.engine.refused import Refused
from app.engine.rules import CLASSIC, Rules
from app.rooms.room import COMPUTERS, GUEST, HOST, Battle, Freed, Opponent, Room, Seat

from .text_limits import player_name

# Letters and digits that no chat app cuts off and nobody misreads: five bits each.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
MAX_BROWSERS = 100
_ID_LENGTH, _KEY_LENGTH = 16, 26
_SEAT_TOKEN = re.compile(rf"([a-z2-9]{{{_ID_LENGTH}}})-([a-z2-9]{{{_KEY_LENGTH}}})")


def _letters(data: bytes) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in data)


def _seat(name: str, *browsers: str) -> Seat:
    return Seat(player_name(name), _letters(secrets.token_bytes(_KEY_LENGTH)), frozenset(browsers))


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
    room = Room(_letters(seed[:_ID_LENGTH]), pack, opponent, side or secrets.choice(SIDES), (host,))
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
    return room.with_seat(GUEST, guest)._replace(battle=battle, freed=None)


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
    freed = Freed(room.seat_of(browser), room.seats[GUEST].browsers)
    return room._replace(seats=room.seats[:GUEST], battle=None, chat=(), freed=freed)


def check_deletable(room: Room, browser: str) -> None:
    room.check_seated(browser)
    if room.battle:
        raise Refused("already-joined")


def used_at(room: Room, browser: str, tunnel: str) -> Room:
    """A cookie is tied to one address, so a seat is out of reach once its tunnel has ended."""
    for number in room.seats_of(browser):
        if room.seats[number].tunnel != tunnel:
            room = room.with_seat(number, room.seats[number]._replace(tunnel=tunnel))
    return room


def read_seat_link(link: str) -> tuple[str, str]:
    """The room and the key in a pasted link, whatever the server's address was when it was made."""
    if found := _SEAT_TOKEN.search("".join(link.split()).lower()):
        return found[1], found[2]
    raise Refused("not-a-seat-link")


def take_seat(room: Room, browser: str, key: str) -> Room:
    matches = [n for n, seat in enumerate(room.seats) if secrets.compare_digest(seat.key, key)]
    if not matches:
        raise Refused("seat-link-void")
    if matches[0] in room.seats_of(browser):
        return room
    if room.seats_of(browser):
        raise Refused("other-seat-held")
    if len(room.seats[matches[0]].browsers) >= MAX_BROWSERS:
        raise Refused("seat-crowded", most=MAX_BROWSERS)
    for number in (HOST, GUEST) if room.opponent == "here" else matches:
        seat = room.seats[number]
        room = room.with_seat(number, seat._replace(browsers=seat.browsers | {browser}))
    return room
