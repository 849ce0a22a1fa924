"""Recovery links, which bring a friend back to all their games after a tunnel's address ends.

A browser sends a cookie only to the address that set it. So when `--share` gets a new address, a
friend who played at the old one is locked out. The host then makes a one-time recovery link.

One link covers several rooms, so some of these actions take a list of rooms and return the same
rooms in the same order.
"""

import secrets
import time
from collections.abc import Sequence

from app.engine.errors import Refused
from app.rooms.room import Room
from app.rooms.seat import Recovery, Seat, SeatBrowser, new_key

from .seating import MAX_BROWSERS
from .sign_in import add_browser, check_trusted, latest_recovery, record_address


def friends_seat(room: Room, browser: str) -> Seat | None:
    """The other seat, if this browser holds one of two friends' seats."""
    if room.opponent == "friend" and room.battle and room.seats_of(browser):
        return room.seats[1 - room.seat_of(browser)]
    return None


def make_link(rooms: Sequence[Room], asker: str, replaces: str, open_tunnel: str) -> list[Room]:
    """Make a link for the friend in the first room, and void the last one that was made for them.

    `replaces` is the key of the link that the asker's page showed. If the link has changed since,
    or the friend is back, the request is late or repeated, and changes nothing.
    """
    check_trusted(rooms[0], asker)
    friend = friends_seat(rooms[0], asker)
    needs_link = friend and (friend.is_locked_out(open_tunnel) or friend.recovered_by)
    if not (friend and needs_link and friend.recovery_key == replaces):
        return list(rooms)
    key, renewed = new_key(), []
    for room in rooms:
        room = _void(room, replaces)
        seat = friends_seat(room, asker)
        if seat and seat.is_locked_out(open_tunnel) and _is_same_player(seat, friend):
            room = _with_link(_void(room, seat.recovery_key), asker, key, open_tunnel)
        renewed.append(room)
    return renewed


def _is_same_player(seat: Seat, other: Seat) -> bool:
    """Seats belong to one player if they share a browser. A provisional one may be the host's."""
    return not seat.trusted_browsers.isdisjoint(other.trusted_browsers)


def _with_link(room: Room, asker: str, key: str, open_tunnel: str) -> Room:
    """Put the link on the friend's seat, unless the asker is only provisional in this room."""
    if room.seats[room.seat_of(asker)].browsers[asker].provisional:
        return room
    number = 1 - room.seat_of(asker)
    seat = room.seats[number]
    voided = seat.recovery.voided_sign_in if seat.recovery else None
    recovery = Recovery(key, seat.tunnel, open_tunnel, voided)
    return room.with_seat(number, seat._replace(recovery=recovery))


def _void(room: Room, key: str) -> Room:
    """End a link, and sign out the browser that used it, even where the friend is already back."""
    if not key:
        return room
    for number, seat in enumerate(room.seats):
        kept = {
            browser: details
            for browser, details in seat.browsers.items()
            if not details.provisional or details.recovery_key != key
        }
        if seat.recovery and seat.recovery.key == key:
            ended = seat.recovery.ended_address
            voided = Recovery("", ended, "", seat.recovered_by or seat.recovery.voided_sign_in)
            seat = seat._replace(origin=ended, tunnel=ended, recovery=voided)
        elif len(kept) == len(seat.browsers):
            continue
        room = room.with_seat(number, seat._replace(browsers=kept))
    return room


def seat_with_link(room: Room, key: str) -> int | None:
    """The seat whose present recovery link has this key, whether or not it has been used."""
    for number, seat in enumerate(room.seats):
        if key and secrets.compare_digest(seat.recovery_key.encode(), key.encode()):
            return number
    return None


def seat_to_recover(room: Room, key: str) -> int:
    """The seat that a link opens. A link that is void or already used is refused."""
    number = seat_with_link(room, key)
    if number is None:
        raise Refused("recovery-link-void")
    if room.seats[number].recovered_by:
        raise Refused("recovery-link-used")
    return number


def use_link(rooms: Sequence[Room], browser: str, key: str, origin: str, tunnel: str) -> list[Room]:
    """Seat the browser wherever the link is valid. The first room is the one in the link's URL."""
    if has_used_link(rooms[0], browser, key):
        return list(rooms)
    seat_to_recover(rooms[0], key)  # Refuses a link that is void or already used.
    return [_recover(room, browser, key, origin, tunnel) for room in rooms]


def has_used_link(room: Room, browser: str, key: str) -> bool:
    held = (room.seats[number].browsers[browser] for number in room.seats_of(browser))
    return any(key and details.recovery_key == key for details in held)


def _recover(room: Room, browser: str, key: str, origin: str, tunnel: str) -> Room:
    number = seat_with_link(room, key)
    if number is None:
        return room
    if 1 - number in room.seats_of(browser):
        raise Refused("other-seat-held")
    seat = room.seats[number]
    if browser not in seat.browsers:
        # Don't warn of recoveries at addresses that have ended: each new address causes one.
        warning = latest_recovery(seat, browser, addresses=("", tunnel))
        details = SeatBrowser(int(time.time()), key, True, recovery_address=tunnel, warning=warning)
        room = room.with_seat(number, add_browser(_make_space(seat), browser, details))
    return record_address(room, browser, origin, tunnel)


def _make_space(seat: Seat) -> Seat:
    """Drop a full seat's oldest browser. Every new address adds a browser, so seats fill up."""
    newest = sorted(seat.browsers.items(), key=lambda item: item[1].since)[1 - MAX_BROWSERS :]
    return seat._replace(browsers=dict(newest))


def provisional_key(room: Room, browser: str) -> str:
    """The key of the recovery link that a provisional browser used, or "" for any other browser."""
    for seat in room.seats:
        if (details := seat.browsers.get(browser)) and details.provisional:
            return details.recovery_key
    return ""


def has_played(before: Room, room: Room) -> bool:
    """Whether an action made a move, offered a rematch or chatted."""
    has_moved = bool(room.battle and before.battle) and room.battle is not before.battle
    return has_moved or room.offer not in (None, before.offer) or room.chat[-1:] > before.chat[-1:]


def trust(room: Room, browser: str) -> Room:
    """End a browser's provisional status, so that voiding its link no longer signs it out."""
    if not provisional_key(room, browser):
        return room
    number = room.seat_of(browser)
    seat = room.seats[number]
    seat = seat.with_browser(browser, seat.browsers[browser]._replace(provisional=False))
    return room.with_seat(number, seat._replace(recovery=None))
