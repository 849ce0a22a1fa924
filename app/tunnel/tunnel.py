"""Keeping a tunnel open, and knowing whether its address works."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from app.wording.language import say

from . import cloudflared
from .cloudflared import Cloudflared, Failure

# "coming": the tunnel has connected, and its address is being held back.
State = Literal["opening", "coming", "open", "interrupted", Failure]
# A name reaches the DNS some seconds after the tunnel connects. A look-up that comes too early is
# remembered as a failure for half an hour, so the name is held back, and is never tried from here.
_HOLD_SECONDS: float = 20
# A new start costs the players their address, so a lost connection has this long to come back.
_PATIENCE_SECONDS: float = 60
_CHECK_SECONDS: float = 1
_LONGEST_PAUSE_SECONDS: float = 60
_log = logging.getLogger(__name__)


class Sharing(NamedTuple):
    state: State = "opening"
    address: str = ""  # It is empty until it first works, and again once it has ended for good.

    @property
    def link(self) -> str:
        """The address for links to pass on, or "" while none works."""
        return self.address if self.state == "open" else ""


class Tunnel:
    def __init__(self, listener: tuple[str, int]) -> None:
        self.listener = listener  # Only the tunnel is told of it.
        self.sharing = Sharing()
        self.on_change: Callable[[], None] = lambda: None

    async def keep_open(self) -> None:
        pause = _CHECK_SECONDS
        while True:
            try:
                async with cloudflared.running(self.listener[1]) as program:
                    failure = await self._follow(program)
            except OSError:
                failure = "stopped"
            pause = _CHECK_SECONDS if self.sharing.address else 2 * pause
            pause = min(pause, _LONGEST_PAUSE_SECONDS)
            self._become(Sharing(failure))
            await asyncio.sleep(pause)

    async def _follow(self, program: Cloudflared) -> Failure:
        """Return when the program has ended, or has been without a connection for too long."""
        connected_at, works_at = time.monotonic(), None
        while not program.ended.done():
            address, now = await program.address(), time.monotonic()
            if address:
                connected_at, works_at = now, works_at or now + _HOLD_SECONDS
                self._become(Sharing("open", address) if now >= works_at else Sharing("coming"))
            elif now > connected_at + _PATIENCE_SECONDS:
                return "blocked"
            elif self.sharing.address and not program.ended.done():
                self._become(self.sharing._replace(state="interrupted"))
            await asyncio.wait([program.ended], timeout=_CHECK_SECONDS)
        return program.ended.result()

    def _become(self, sharing: Sharing) -> None:
        if sharing == self.sharing:
            return
        self.sharing = sharing
        if sharing.link:
            _log.info("Friends can reach the game at %s", sharing.link)
        else:
            level = logging.INFO if sharing.state in ("opening", "coming") else logging.WARNING
            _log.log(level, say("en", "sharing", state=sharing.state))
        self.on_change()
