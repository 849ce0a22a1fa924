"""Run the application on uvicorn."""

import gc
import logging
import socket
from functools import partial
from importlib.metadata import version

import uvicorn

from app.config import Settings
from app.db.connection import connect
from app.db.database import Database
from app.db.folder import Unusable, claimed, explained, note_address
from app.db.migrate import migrate
from app.decks.pack import Pack
from app.engine.rule_sets import RULE_SETS
from app.push import pusher
from app.push.keys import push_keys
from app.rooms.live.registry import Rooms
from app.strategy.chances import book_cache

from .app import create_app
from .connections import IDLE_SECONDS, MAX_HEAD, Connection, ConnectionLimiter
from .log import start_log
from .request.limits import MAX_FRAME

_STUCK_MILLISECONDS = 30_000
_EVERYWHERE = ("", "0.0.0.0", "::")
_log = logging.getLogger(__name__)


def serve(settings: Settings, pack: Pack) -> None:
    start_log()
    with claimed(settings.data) as path:
        with explained(path):
            migrate(path)
            engine = connect(path)
            keys = push_keys(engine) if pusher.AVAILABLE and settings.push_services else None
        for rules in RULE_SETS.values():
            book_cache.stored(rules)  # now, and not during somebody's move
        database = Database(engine, settings.max_mb)
        rooms = Rooms(database, pusher.Pusher(keys, settings.push_services))
        config = uvicorn.Config(
            create_app(settings, rooms, pack),
            http=partial(Connection, ConnectionLimiter(settings)),  # type: ignore[arg-type]
            h11_max_incomplete_event_size=MAX_HEAD,
            timeout_keep_alive=IDLE_SECONDS,
            log_config=None,
            access_log=False,
            # uvicorn reads only two of the five X-Forwarded headers, and hides the proxy's IP.
            proxy_headers=False,
            server_header=False,
            ws_max_size=MAX_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        listeners = _listen(settings.host.strip("[]"), settings.port)
        _greet(settings, *listeners[0].getsockname()[:2])
        _stall_less()
        uvicorn.Server(config).run(listeners)


def _stall_less() -> None:
    """Run full GC rarely, since it stalls every room. Young collections free refused uploads."""
    gc.freeze()
    gc.set_threshold(700, 10, 100)


def _listen(host: str, port: int) -> list[socket.socket]:
    try:
        found = socket.getaddrinfo(
            host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
        listeners = [
            socket.create_server(address[:2], family=family, dualstack_ipv6=host == "::")
            for family, address in dict.fromkeys((one[0], one[4]) for one in found)
            if family == socket.AF_INET or ":" in host or socket.has_dualstack_ipv6()
        ]
    except (OSError, ValueError) as error:
        raise Unusable(f"Can't listen on {host} port {port}: {error}") from None
    # uvicorn waits for ever to flush a connection whose client has stopped reading.
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        for listener in listeners:
            listener.setsockopt(socket.IPPROTO_TCP, option, _STUCK_MILLISECONDS)
    return listeners


def _greet(settings: Settings, host: str, port: int) -> None:
    host = "localhost" if host in _EVERYWHERE else f"[{host}]" if ":" in host else host
    address = settings.public_url or f"http://{host}:{settings.published_port or port}"
    note_address(settings.data, address)
    _log.info("Bunker Hill is at %s", address)
    password = (
        "A password is set" if settings.password else "No password is set: anyone can make rooms"
    )
    _log.info(
        "Version %s, with its data in %s. %s.",
        version("bunker-hill"),
        settings.data.resolve(),
        password,
    )
    if settings.push_services and not pusher.AVAILABLE:
        _log.warning("Web Push is not installed on this machine, so no notices are sent.")
