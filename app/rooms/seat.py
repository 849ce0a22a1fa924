"""A seat, the browsers that hold it, and its recovery link.

There are no accounts. A `browser` is the hash of a cookie, and a seat lists the browsers that may
play it. A player adds a browser with the seat link, which is private and can be used many times.
A recovery link is different: see actions/recovery.py.
"""

import secrets
from collections.abc import Mapping
from typing import NamedTuple

# 32 characters that chat apps keep in a link, without the look-alikes l, o, 0 and 1.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
KEY_LENGTH = 26


def as_letters(data: bytes) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in data)


def new_key() -> str:
    """The secret part of a seat link or of a recovery link."""
    return as_letters(secrets.token_bytes(KEY_LENGTH))


class SignIn(NamedTuple):
    """Which browser took a seat, and when."""

    browser: str
    at: int


class SeatBrowser(NamedTuple):
    """What is known of one browser that holds a seat."""

    since: int = 0  # When the browser took the seat, or 0 if that was not recorded.
    recovery_key: str = ""  # The key of the recovery link that the browser came by, if any.
    # The host sees a recovery link too, and could use it. So a browser that came by one is
    # provisional until it moves, offers a rematch or chats: it can't see the seat link or sign
    # other browsers out.
    provisional: bool = False
    recovery_address: str = ""  # The tunnel address at which the recovery link was used, if any.
    warning: SignIn | None = None  # Another browser's sign-in, shown until it is dismissed.


class Recovery(NamedTuple):
    """A one-time link for a player whose cookie is tied to a tunnel address that has ended."""

    key: str  # Empty if the last link was voided, and no other was made for this room.
    ended_address: str  # The player's last address, put back on the seat if the link is voided.
    link_address: str  # The tunnel address in the link that the host was given.
    voided_sign_in: SignIn | None = None  # Who used an earlier link, and was signed out again.


class Seat(NamedTuple):
    name: str
    key: str  # The secret in the seat link.
    browsers: Mapping[str, SeatBrowser]  # By the hash of each browser's cookie.
    hidden: bool = False  # The player has taken the room off their list of games.
    origin: str = ""  # The address at which the seat was last used, if that was recorded.
    tunnel: str = ""  # The same address, if it was a tunnel's.
    recovery: Recovery | None = None

    def with_browser(self, browser: str, details: SeatBrowser) -> "Seat":
        return self._replace(browsers={**self.browsers, browser: details})

    def is_locked_out(self, open_tunnel: str) -> bool:
        """Whether the player's cookie belongs to a tunnel address that has since ended."""
        return self.tunnel not in ("", open_tunnel)

    @property
    def trusted_browsers(self) -> set[str]:
        return {browser for browser, details in self.browsers.items() if not details.provisional}

    @property
    def recovery_key(self) -> str:
        return self.recovery.key if self.recovery else ""

    @property
    def recovered_by(self) -> SignIn | None:
        """The browser that has used the seat's present recovery link."""
        for browser, details in self.browsers.items():
            if details.recovery_key and details.recovery_key == self.recovery_key:
                return SignIn(browser, details.since)
        return None
