"""What a player is told about who holds their seat, and about reaching their friend."""

from typing import NamedTuple

from app.network import reach_of
from app.rooms.seat import Seat
from app.tunnel.tunnel import Sharing


class Addresses(NamedTuple):
    """The server's addresses, as they concern one visitor."""

    origin: str = ""  # The address that the visitor uses.
    open_tunnel: str = ""  # The tunnel's present address, even during a short interruption.
    sharing: Sharing | None = (
        None  # The tunnel's state, only for a visitor at the server's machine.
    )

    @property
    def link(self) -> str:
        """The address for links that the visitor passes on, or "" while the tunnel is down."""
        return self.sharing.link if self.sharing else self.origin

    @property
    def tunnel_link(self) -> str:
        """The same, but only if it is the tunnel's."""
        return self.link if self.link == self.open_tunnel else ""


class OwnSeat(NamedTuple):
    provisional: bool
    other_browsers: tuple[int, ...]  # When each took the seat, latest first. 0 is not recorded.
    warning_at: int | None  # When another browser took the seat, until the player dismisses it.
    came_earlier: bool  # The browser in that warning used a recovery link before this one came.
    was_signed_out: bool  # Whether the browser in that warning has been signed out since.


class FriendsSeat(NamedTuple):
    address: str  # Where a link to the room finds the friend in their seat, or "" if nowhere.
    locked_out: bool
    # The rest is only for a player who may make recovery links.
    may_make_link: bool = False
    recovery_key: str = ""
    link_is_ready: bool = False  # The link is unused, and its address has not ended.


def own_seat(seat: Seat, browser: str) -> OwnSeat:
    details = seat.browsers[browser]
    others = (other.since for name, other in seat.browsers.items() if name != browser)
    warning = details.warning
    return OwnSeat(
        details.provisional,
        tuple(sorted(others, reverse=True)),
        warning_at=warning.at if warning else None,
        came_earlier=warning is not None and _came_earlier(seat, warning.browser, details.since),
        was_signed_out=warning is not None and warning.browser not in seat.browsers,
    )


def _came_earlier(seat: Seat, browser: str, since: int) -> bool:
    other = seat.browsers.get(browser)
    return other is not None and bool(other.recovery_key) and other.since <= since


def friends_seat(seat: Seat, own: OwnSeat, addresses: Addresses) -> FriendsSeat:
    known = FriendsSeat(_address_of(seat, addresses), seat.is_locked_out(addresses.open_tunnel))
    if addresses.sharing is None or own.provisional:
        return known
    link_address = seat.recovery.link_address if seat.recovery and seat.recovery.key else None
    return known._replace(
        may_make_link=bool(known.locked_out or seat.recovered_by),
        recovery_key=seat.recovery_key,
        link_is_ready=link_address == addresses.open_tunnel and not seat.recovered_by,
    )


def _address_of(seat: Seat, addresses: Addresses) -> str:
    """The friend's cookie is tied to their own address, so offer that, if it is known to work."""
    if seat.origin:
        return seat.origin if seat.origin in (addresses.origin, addresses.link) else ""
    # The friend's address was never recorded. A lasting address that others can reach is likely it.
    is_lasting = addresses.sharing is None and not addresses.tunnel_link
    return addresses.origin if is_lasting and reach_of(addresses.origin) != "machine" else ""
