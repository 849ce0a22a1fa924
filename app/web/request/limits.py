"""How much one address or one room may ask for. docs/safety.md lists these."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any, Literal
from weakref import WeakValueDictionary

from app.engine.errors import Refused

MAX_BODY = 32 * 1024
MAX_FRAME = 1024
_RECONNECT_SECONDS = 10
FORM_LIMITS: Any = {"max_fields": 100, "max_files": 1}
_log = logging.getLogger(__name__)


def body_too_large(most: int = MAX_BODY) -> Refused:
    return Refused("too-large", kilobytes=most // 1024)


def _limit_reached(refusal: str, **context: int) -> Refused:
    _log.warning("A visitor reached a limit: %s.", refusal)
    return Refused(refusal, **context)


class RateLimit:
    """Allows `most` uses per key in each period. All counts are reset together, to bound memory."""

    def __init__(self, most: int, seconds: int, refusal: str, enforced: bool = True) -> None:
        self.most, self._seconds, self._refusal, self._enforced = most, seconds, refusal, enforced
        self._counts: Counter[Hashable] = Counter()
        self._ends = 0.0

    def check(self, key: Hashable) -> None:
        """Refuse the request if the key has no uses left. This counts no use."""
        now = time.monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + self._seconds
        if self._enforced and self._counts[key] >= self.most:
            raise _limit_reached(self._refusal, seconds=int(self._ends - now) + 1)

    def spend(self, key: Hashable) -> None:
        """Count one use, or refuse the request if the key has none left."""
        self.check(key)
        self._counts[key] += 1


class ConcurrencyLimit:
    """Allows `most` open `hold` blocks per key at the same time, and refuses any more."""

    def __init__(self, most: int, refusal: str, enforced: bool = True) -> None:
        self.most, self._refusal, self._enforced = most, refusal, enforced
        self._taken: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable) -> Iterator[None]:
        if self._enforced and self._taken[key] >= self.most:
            raise _limit_reached(self._refusal, seconds=_RECONNECT_SECONDS)
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


class Throttle:
    """Allows `most` requests a second per key. The rest wait, so none can fill the event loop."""

    def __init__(self, most: int, enforced: bool) -> None:
        self.most, self._enforced = most, enforced
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def wait(self, key: Hashable) -> None:
        if self._enforced:
            queue = self._queues.setdefault(key, asyncio.Lock())
            await queue.acquire()
            asyncio.get_running_loop().call_later(1 / self.most, queue.release)


class Limits:
    """All the limits. `per_address=False` lifts those that count by IP address, for load tests."""

    def __init__(self, per_address: bool) -> None:
        self.requests = Throttle(50, per_address)
        self.waiting_requests = ConcurrencyLimit(1000, "too-many-pages", per_address)
        self.wrong_passwords = RateLimit(20, 60, "too-many-passwords", per_address)
        self.new_games = RateLimit(200, 600, "too-many-games", per_address)
        self.deck_files = RateLimit(120, 600, "too-many-decks", per_address)
        self.chat = RateLimit(30, 30, "too-much-chat")
        # Players and spectators are counted apart, so that watching can't crowd out playing.
        self.address_sockets = ConcurrencyLimit(200, "too-many-sockets", per_address)
        self.seat_sockets = ConcurrencyLimit(16, "too-many-sockets")
        self.spectator_sockets = ConcurrencyLimit(100, "too-many-sockets")
        self.address_jobs = ConcurrencyLimit(100, "busy", per_address)
        self.jobs = ConcurrencyLimit(200, "busy")

    @contextmanager
    def job(self, kind: Literal["upload", "short", "book"], client: str) -> Iterator[None]:
        """Limit the jobs under way, since each holds memory. Each kind is counted separately."""
        with self.address_jobs.hold((kind, client)), self.jobs.hold(kind):
            yield
