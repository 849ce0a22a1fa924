"""Run the application on uvicorn."""

import gc
import logging
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version

import uvicorn
from websockets import http11

from app.config import Settings
from app.db import backups, connection
from app.db.database import Database
from app.db.errors import Unusable, explain_errors
from app.db.folder import claimed, save_address
from app.db.migrate import migrate
from app.decks.deck_set import DeckSet
from app.engine.rule_sets import RULE_SETS
from app.notifications import web_push
from app.notifications.presence import Presence
from app.rooms.registry import Rooms
from app.strategy.chances import book_cache
from app.tunnel.tunnel import Tunnel
from app.web.render import templates
from app.web.request.limits import MAX_FRAME

from . import background, log
from .app import create_app
from .connections import IDLE_SECONDS, MAX_HEAD, Connection, ConnectionLimiter
from .state import AppState

_STUCK_MILLISECONDS = 30_000
# A cookie is tied to one host name, so all of these are shown as "localhost", as in the README.
_LOCALHOST = ("", "0.0.0.0", "::", "127.0.0.1", "::1")
_LOOP = "app.web.connections:windows_loop" if sys.platform == "win32" else "auto"
_log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    """Adds a final backup to the first run's shutdown."""

    def __init__(self, config: uvicorn.Config, state: AppState) -> None:
        super().__init__(config)
        self._state = state
        self._is_first_run = not backups.has_daily(state.settings.data)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # This can't wait until `run` returns, since uvicorn re-raises the signal before that.
        await super().shutdown(sockets)
        if self._is_first_run:
            await background.back_up_at_stop(self._state.database, self._state.settings)


@contextmanager
def open_state(settings: Settings, deck_set: DeckSet) -> Iterator[AppState]:
    """Lock the data folder, migrate and open the database, and yield what `create_app` needs."""
    with claimed(settings.data) as path:
        with explain_errors(path):
            migrate(path)
            engine = connection.connect(path)
            sends_push = web_push.AVAILABLE and settings.push_services
            keys = web_push.push_keys(engine) if sends_push else None
            database = Database(engine, settings.max_mb)
        rooms = Rooms(database)
        presence = Presence(rooms, web_push.PushSender(keys, settings.push_services))
        yield AppState(settings, rooms, presence, deck_set)


def serve(settings: Settings, deck_set: DeckSet) -> None:
    """Serve until the process is told to stop."""
    log.start_log()
    with open_state(settings, deck_set) as state:
        # Load the books and the templates now, and not while a player waits.
        for rules in RULE_SETS.values():
            book_cache.stored(rules)
        templates.load_all()
        listeners = _listen(settings.host.strip("[]"), settings.port)
        address = _announce(settings, *listeners[0].getsockname()[:2])
        tunnel = None
        if settings.share:
            listeners += _listen("127.0.0.1", 0)
            tunnel = _make_tunnel(listeners[-1], state, address)
        config = uvicorn.Config(
            create_app(state, tunnel),
            loop=_LOOP,
            http=partial(Connection, ConnectionLimiter(settings, tunnel)),  # type: ignore[arg-type]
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
        # Give a WebSocket handshake our own limit on headers, since the library's is lower.
        http11.MAX_LINE_LENGTH = http11.MAX_NUM_HEADERS = MAX_HEAD
        # Make full garbage collections rare, since each one pauses every room. The young ones
        # stay frequent, because they are what frees a refused upload.
        gc.freeze()
        gc.set_threshold(700, 10, 100)
        _Server(config, state).run(listeners)


def _listen(host: str, port: int) -> list[socket.socket]:
    kind, flags = socket.SOCK_STREAM, socket.AI_PASSIVE
    try:
        found = socket.getaddrinfo(host or None, port, type=kind, flags=flags)
        listeners = [
            socket.create_server(address[:2], family=family, dualstack_ipv6=host == "::")
            for family, address in dict.fromkeys((info[0], info[4]) for info in found)
            if family == socket.AF_INET or ":" in host or socket.has_dualstack_ipv6()
        ]
    except (OSError, ValueError) as error:
        raise Unusable(f"Can't listen on {host} port {port}: {error}") from None
    # Without this, uvicorn waits for ever to flush to a client that has stopped reading.
    if option := getattr(socket, "TCP_USER_TIMEOUT", None):
        for listener in listeners:
            listener.setsockopt(socket.IPPROTO_TCP, option, _STUCK_MILLISECONDS)
    return listeners


def _announce(settings: Settings, host: str, port: int) -> str:
    """Log the server's URL and save it for the commands, and return it."""
    host = settings.listen.rpartition(":")[0].strip("[]") if settings.listen else host
    host = "localhost" if host in _LOCALHOST else f"[{host}]" if ":" in host else host
    address = settings.public_url or f"http://{host}:{settings.published_port or port}"
    save_address(settings.data, address)
    _log.info("Bunker Hill is at %s", address)
    release, folder = version("bunker-hill"), settings.data.resolve()
    lock = "A password is set" if settings.password else "No password is set: anyone can make rooms"
    _log.info("Version %s, with its data in %s. %s.", release, folder, lock)
    if settings.push_services and not web_push.AVAILABLE:
        _log.warning("Web Push is not installed on this machine, so it sends no notifications.")
    return address


def _make_tunnel(listener: socket.socket, state: AppState, address: str) -> Tunnel:
    """Prepare the tunnel for `--share`. The app opens it at start-up."""
    tunnel = Tunnel(listener.getsockname())

    def on_change() -> None:
        save_address(state.settings.data, address, tunnel.sharing.address)
        state.notifier.sender.tunnel = tunnel.sharing.address
        state.rooms.wake_all()

    tunnel.on_change = on_change
    _log.info(
        "Opening a public address through Cloudflare, which can see all that passes, hands and"
        " cookies too. Its terms apply: https://www.cloudflare.com/website-terms/"
    )
    _log.info(
        "Play at %s yourself, since the public address is new each time. If you took a seat at"
        " an earlier one, `bunker-hill seats ROOM` prints a link to it.",
        address,
    )
    return tunnel
