"""Taking a seat in another browser by its seat link, and signing other browsers out."""

import re
import secrets
import time
from collections.abc import Container
from operator import attrgetter

from app.engine.errors import Refused
from app.rooms.room import GUEST, HOST, Room
from app.rooms.seat import KEY_LENGTH, Seat, SeatBrowser, SignIn, new_key

from .seating import ID_LENGTH, MAX_BROWSERS

_SEAT_TOKEN = re.compile(rf"([a-z2-9]{{{ID_LENGTH}}})-([a-z2-9]{{{KEY_LENGTH}}})")


def read_seat_link(link: str) -> tuple[str, str]:
    """The room's id and the key in a pasted link. The link's address may be old, and is ignored."""
    if found := _SEAT_TOKEN.search("".join(link.split()).lower()):
        return found[1], found[2]
    raise Refused("not-a-seat-link")


def take_seat(room: Room, browser: str, key: str) -> Room:
    """Add the browser to the seat whose link has this key, or to both seats of a shared device."""
    is_match = [secrets.compare_digest(seat.key, key) for seat in room.seats]
    if not any(is_match):
        raise Refused("seat-link-void")
    linked = is_match.index(True)
    if linked in room.seats_of(browser):
        return room
    if room.seats_of(browser):
        raise Refused("other-seat-held")
    if len(room.seats[linked].browsers) >= MAX_BROWSERS:
        raise Refused("seat-crowded", most=MAX_BROWSERS)
    for number in (HOST, GUEST) if room.opponent == "here" else (linked,):
        seat = room.seats[number]
        details = SeatBrowser(int(time.time()), warning=latest_recovery(seat, browser))
        room = room.with_seat(number, add_browser(seat, browser, details))
    return room


def latest_recovery(
    seat: Seat, arriving: str, addresses: Container[str] | None = None
) -> SignIn | None:
    """The latest use of a recovery link by another browser, to warn the `arriving` browser of.

    If `addresses` is given, a browser that is still signed in counts only if it used the link at
    one of those addresses.
    """
    uses = [
        SignIn(browser, details.since)
        for browser, details in seat.browsers.items()
        if details.recovery_key and (addresses is None or details.recovery_address in addresses)
    ]
    if seat.recovery and seat.recovery.voided_sign_in:
        uses.append(seat.recovery.voided_sign_in)
    return max((use for use in uses if use.browser != arriving), key=attrgetter("at"), default=None)


def add_browser(seat: Seat, browser: str, details: SeatBrowser) -> Seat:
    """Add a browser to the seat, and warn the browsers that already hold it."""
    warning = SignIn(browser, details.since)
    warned = {other: old._replace(warning=warning) for other, old in seat.browsers.items()}
    return seat._replace(browsers=warned | {browser: details})


def dismiss_warning(room: Room, browser: str, shown_at: int) -> Room:
    """Dismiss the sign-in warning whose time is `shown_at`. A newer warning stays."""
    for number in room.seats_of(browser):
        seat = room.seats[number]
        details = seat.browsers[browser]
        if details.warning and details.warning.at == shown_at:
            seat = seat.with_browser(browser, details._replace(warning=None))
            room = room.with_seat(number, seat)
    return room


def check_trusted(room: Room, browser: str) -> None:
    if room.seats[room.seat_of(browser)].browsers[browser].provisional:
        raise Refused("play-first")


def sign_out_others(room: Room, browser: str) -> Room:
    """Sign the seat's other browsers out, and replace the seat link, which they may have copied."""
    check_trusted(room, browser)
    for number in room.seats_of(browser):
        seat = room.seats[number]
        alone = {browser: SeatBrowser(seat.browsers[browser].since)}
        room = room.with_seat(number, seat._replace(key=new_key(), browsers=alone))
    return room


def record_address(room: Room, browser: str, origin: str, tunnel: str) -> Room:
    """Record the address at which a seat is used, to tell later whether its player is locked out.

    A player who is here in a trusted browser needs no recovery link, so any such link is removed.
    """
    for number in room.seats_of(browser):
        seat = room.seats[number]
        recovery = seat.recovery if seat.browsers[browser].provisional else None
        if (seat.origin, seat.tunnel, seat.recovery) != (origin, tunnel, recovery):
            seat = seat._replace(origin=origin, tunnel=tunnel, recovery=recovery)
            room = room.with_seat(number, seat)
    return room
