"""Keeping a tunnel open, and knowing whether its address works."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from app.i18n.messages import translate

from . import cloudflared
from .cloudflared import Cloudflared, Failure

# "coming": the tunnel has connected, and its address is being held back.
State = Literal["opening", "coming", "open", "interrupted", Failure]
# The host name reaches the DNS some seconds after the tunnel connects. A look-up that comes too
# early is cached as a failure for half an hour, so we hide the address this long, and never try it.
_HOLD_SECONDS: float = 20
# Restarting cloudflared changes the address, so a lost connection has this long to come back.
_RECONNECT_SECONDS: float = 60
_CHECK_SECONDS: float = 1
_LONGEST_PAUSE_SECONDS: float = 60
_log = logging.getLogger(__name__)


class Sharing(NamedTuple):
    """The tunnel's state, as pages show it."""

    state: State = "opening"
    address: str = ""  # It is empty until it first works, and again once it has ended for good.

    @property
    def link(self) -> str:
        """The address for links to pass on, or "" while none works."""
        return self.address if self.state == "open" else ""


class _ConnectTimeout:
    """The timeout for connecting, which starts again when the computer wakes from sleep.

    It reads the wall clock, since on some systems the monotonic clock stands still during sleep.
    """

    def __init__(self) -> None:
        self._started_at = self._checked_at = time.time()

    def has_run_out(self) -> bool:
        now = time.time()
        # Checks are seconds apart, unless the computer has slept or its clock has been set.
        if abs(now - self._checked_at) > _RECONNECT_SECONDS / 4:
            self._started_at = now
        self._checked_at = now
        return now > self._started_at + _RECONNECT_SECONDS


class Tunnel:
    """Keeps cloudflared running, and calls `on_change` whenever `sharing` changes."""

    def __init__(self, listener: tuple[str, int]) -> None:
        self.listener = listener  # The loopback host and port that only cloudflared uses.
        self.sharing = Sharing()
        self.on_change: Callable[[], None] = lambda: None

    async def keep_open(self) -> None:
        """Run until cancelled. Restart cloudflared when it fails, with exponential backoff."""
        pause = _CHECK_SECONDS
        while True:
            try:
                async with cloudflared.running(self.listener[1]) as program:
                    failure = await self._monitor(program)
            except OSError:
                failure = "stopped"
            pause = _CHECK_SECONDS if self.sharing.address else 2 * pause
            pause = min(pause, _LONGEST_PAUSE_SECONDS)
            self._set_sharing(Sharing(failure))
            await asyncio.sleep(pause)

    async def _monitor(self, program: Cloudflared) -> Failure:
        """Return when the program has ended, or has been without a connection for too long."""
        timeout, works_at = _ConnectTimeout(), None
        while not program.failure:
            if address := await program.address():
                now = time.monotonic()
                timeout, works_at = _ConnectTimeout(), works_at or now + _HOLD_SECONDS
                is_ready = now >= works_at
                self._set_sharing(Sharing("open", address) if is_ready else Sharing("coming"))
            elif program.failure:
                break
            elif timeout.has_run_out():
                return "blocked"
            elif self.sharing.address:
                self._set_sharing(self.sharing._replace(state="interrupted"))
            elif self.sharing.state == "coming":
                self._set_sharing(Sharing("opening"))
            await asyncio.sleep(_CHECK_SECONDS)
        return program.failure

    def _set_sharing(self, sharing: Sharing) -> None:
        if sharing == self.sharing:
            return
        self.sharing = sharing
        if sharing.link:
            _log.info("Friends can reach the game at %s", sharing.link)
        else:
            level = logging.INFO if sharing.state in ("opening", "coming") else logging.WARNING
            _log.log(level, translate("en", "sharing", state=sharing.state))
        self.on_change()
