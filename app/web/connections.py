"""Limits that uvicorn lacks: on the number of connections, slow senders and oversized headers.

A request's "head" is its request line and headers.
"""

import asyncio
import logging
import socket
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from app.config import Settings
from app.tunnel.tunnel import Tunnel
from app.web.request.address import peer

MAX_CONNECTIONS, MAX_FROM_ADDRESS = 10_000, 800
MAX_HEAD = 32 * 1024
HEAD_SECONDS, BODY_SECONDS = 10, 60
# Longer than Caddy's two minutes: a proxy that reuses a connection as it closes answers 502.
IDLE_SECONDS = 150
_OTHER_FILES = 100  # File descriptors kept for the database, templates and workers.
_HEAD_TOO_LONG = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"connection: close\r\ncontent-length: 0\r\n\r\n"
)
# ERROR_NETNAME_DELETED, which is how Windows tells of a client that reset while connecting.
_CLIENT_GONE = 64
_Accepted = TypeVar("_Accepted")
_log = logging.getLogger(__name__)


def _connection_limit() -> int:
    """Raise the limit on open files if possible, and return how many connections it allows."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = MAX_CONNECTIONS + _OTHER_FILES
    files, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= files < wanted:
        files = wanted if hard_limit == resource.RLIM_INFINITY else min(wanted, hard_limit)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard_limit))
        return files - _OTHER_FILES
    return MAX_CONNECTIONS


class ConnectionLimiter:
    """Limits connections. At a limit, it drops the one that has been longest without a request."""

    def __init__(self, settings: Settings, tunnel: Tunnel | None) -> None:
        self._settings = settings
        self._tunnel_listener = tunnel and tunnel.listener
        self._limit = _connection_limit()
        self._by_address: dict[str, set[Connection]] = defaultdict(set)
        # The connections that have yet to send a complete request, oldest first, with deadlines.
        self._waiting: dict[Connection, asyncio.TimerHandle] = {}

    def admit(self, connection: "Connection") -> bool:
        """Count a new connection. Return False if it is over a limit and none can be dropped."""
        host = connection.client[0] if connection.client else ""
        connection.address, is_proxy = peer(host, self._settings.trusted_proxies)
        is_proxy = is_proxy or connection.server == self._tunnel_listener
        same_address = self._by_address[connection.address]
        same_address.add(connection)
        if len(same_address) > MAX_FROM_ADDRESS and self._settings.address_limits and not is_proxy:
            _log.warning("One address has reached the limit of %d connections.", MAX_FROM_ADDRESS)
            oldest = next((other for other in self._waiting if other in same_address), None)
        elif len(connection.connections) > self._limit:
            _log.warning("The server has reached its limit of %d connections.", self._limit)
            oldest = next(iter(self._waiting), None)
        else:
            return True
        if oldest:
            oldest.drop()
        return oldest is not None

    def set_deadline(self, connection: "Connection", deadline: asyncio.TimerHandle | None) -> None:
        """Replace the connection's deadline. With None, it no longer counts as waiting."""
        if earlier := self._waiting.pop(connection, None):
            earlier.cancel()
        if deadline:
            self._waiting[connection] = deadline

    def forget(self, connection: "Connection") -> None:
        self.set_deadline(connection, None)
        self._by_address[connection.address].discard(connection)
        if not self._by_address[connection.address]:
            del self._by_address[connection.address]


class Connection(H11Protocol):
    """uvicorn's HTTP/1.1 protocol, with deadlines and a limit on the size of the head."""

    def __init__(self, limiter: ConnectionLimiter, **options: Any) -> None:
        super().__init__(**options)
        self.address = ""
        self._limiter = limiter
        # The time limit and the latest request. The deadline is reset only when these change.
        self._deadline_for: tuple[int, object] | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if self._limiter.admit(self):
            self._set_deadline()
        else:
            self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._limiter.forget(self)
        super().connection_lost(exc)

    def drop(self) -> None:
        self._limiter.forget(self)
        self.connections.discard(self)
        self.transport.abort()

    def shutdown(self) -> None:
        if self.conn.their_state is h11.SEND_BODY:
            self.drop()
        else:
            super().shutdown()

    def handle_events(self) -> None:
        # h11 would parse a head of any length that arrived in one piece.
        unread = self.conn.trailing_data[0] if self.conn.their_state is h11.IDLE else b""
        if len(unread) > MAX_HEAD and b"\r\n\r\n" not in unread[:MAX_HEAD]:
            _log.warning("A request's headers were over the limit of %d KB.", MAX_HEAD // 1024)
            self.transport.write(_HEAD_TOO_LONG)
            return self.transport.close()
        super().handle_events()
        if self.transport.get_protocol() is not self:  # now a WebSocket, with limits of its own
            return self._limiter.forget(self)
        # Browsers don't pipeline requests. A client that does gets one answer, and is closed.
        if self.conn.their_state is h11.DONE and self.conn.trailing_data[0]:
            self.cycle.keep_alive = False
        return self._set_deadline()

    def _set_deadline(self) -> None:
        """The head and the body each have a deadline, which a slow sender does not extend."""
        if self.conn.their_state is h11.SEND_BODY:
            seconds = BODY_SECONDS
        elif self.conn.their_state is h11.IDLE:
            is_between_requests = self.cycle and not self.conn.trailing_data[0]
            seconds = IDLE_SECONDS if is_between_requests else HEAD_SECONDS
        else:
            seconds = 0
        if (seconds, self.cycle) != self._deadline_for:
            self._deadline_for = seconds, self.cycle
            deadline = self.loop.call_later(seconds, self._time_out) if seconds else None
            self._limiter.set_deadline(self, deadline)

    def _time_out(self) -> None:
        if self.conn.their_state is h11.SEND_BODY or self.conn.trailing_data[0]:
            _log.warning("A connection was closed for sending its request too slowly.")
        self.drop()


async def next_connection(
    accept: Callable[[socket.socket], Awaitable[_Accepted]], listener: socket.socket
) -> _Accepted:
    """Accept a connection, retrying after any error until the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if not _is_hang_up(error):
                _log.warning("A connection could not be accepted: %s", error)
            await asyncio.sleep(0 if _is_hang_up(error) else 1)


def _is_hang_up(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _CLIENT_GONE


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        """Python's own loop closes the listener if one accept fails (CPython issue 93821).

        The selector loop won't do: it can't start our worker processes, or hold 512 sockets.
        """

        def log_unless_hang_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            if not _is_hang_up(context.get("exception")):
                loop.default_exception_handler(context)

        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(log_unless_hang_up)
        return loop
