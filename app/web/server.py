"""Run the application on uvicorn."""

import logging
import socket
from functools import partial

import uvicorn

from app.config import Settings
from app.db.connection import connect
from app.db.database import Database
from app.db.folder import claimed, explained
from app.db.migrate import migrate
from app.decks.pack import Pack
from app.engine.powder import POWDER
from app.push import pusher
from app.push.keys import push_keys
from app.rooms.live.registry import Rooms
from app.strategy import book

from .app import create_app
from .connections import IDLE_SECONDS, MAX_HEAD, Connection, Door
from .log import start_log
from .request.limits import MAX_FRAME

_STUCK_MILLISECONDS = 30_000
_log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in (listener for server in self.servers for listener in server.sockets):
            # uvicorn waits for ever to flush a connection whose client has stopped reading.
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                listener.setsockopt(socket.IPPROTO_TCP, option, _STUCK_MILLISECONDS)
            _log.info("Bunker Hill is at %s", _address(*listener.getsockname()[:2]))


def _address(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{port}"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(settings: Settings, pack: Pack) -> None:
    start_log()
    with claimed(settings.data) as path:
        with explained(path):
            migrate(path)
            engine = connect(path)
            keys = push_keys(engine) if pusher.AVAILABLE and settings.push_services else None
        book.stored(POWDER)  # now, and not during somebody's move
        database = Database(engine)
        rooms = Rooms(database, pusher.Pusher(keys, settings.push_services))
        config = uvicorn.Config(
            create_app(settings, rooms, pack),
            host=settings.host,
            port=settings.port,
            http=partial(Connection, Door(settings)),  # type: ignore[arg-type]
            h11_max_incomplete_event_size=MAX_HEAD,
            timeout_keep_alive=IDLE_SECONDS,
            log_config=None,
            access_log=False,
            # It knows two of the five forwarded headers, and then hides who sent the others.
            proxy_headers=False,
            server_header=False,
            ws_max_size=MAX_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        _Server(config).run()
