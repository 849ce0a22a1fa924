"""How much one address or one room may ask for. docs/safety.md lists these."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import cast

from starlette.requests import HTTPConnection

from app.rooms.room import Refused

MAX_FRAME = 1024


class Rate:
    """So many in a period. All counts are forgotten together, which keeps them few."""

    def __init__(self, most: int, seconds: int, refusal: str, enforced: bool = True) -> None:
        self.most, self._seconds, self._refusal, self._enforced = most, seconds, refusal, enforced
        self._counts: Counter[Hashable] = Counter()
        self._ends = 0.0

    def spend(self, key: Hashable) -> None:
        if not self._enforced:
            return
        now = time.monotonic()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + self._seconds
        if self._counts[key] >= self.most:
            raise Refused(429, self._refusal, seconds=int(self._ends - now) + 1)
        self._counts[key] += 1


class Places:
    """So many at once."""

    def __init__(self, most: int, enforced: bool = True) -> None:
        self.most, self._enforced = most, enforced
        self._taken: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable) -> Iterator[None]:
        if self._enforced and self._taken[key] >= self.most:
            raise Refused(429, "too-many-sockets")
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


class Limits:
    def __init__(self, per_address: bool) -> None:
        self.new_games = Rate(200, 600, "too-many-games", per_address)
        self.deck_files = Rate(120, 600, "too-many-decks", per_address)
        self.chat = Rate(30, 30, "too-much-chat")
        # Players and spectators are counted apart, so that watching can't crowd out playing.
        self.address_sockets = Places(200, per_address)
        self.seat_sockets = Places(16)
        self.spectator_sockets = Places(100)


def limits_of(connection: HTTPConnection) -> Limits:
    return cast(Limits, connection.app.state.limits)
