"""Run the application on uvicorn."""

import gc
import logging
import socket

import uvicorn

from app.config import Settings
from app.db.connection import connect
from app.db.database import Database
from app.db.folder import claimed, explained
from app.db.migrate import migrate
from app.decks.pack import Pack
from app.push import pusher
from app.push.keys import push_keys
from app.rooms.live.notices import Notices
from app.rooms.live.registry import Rooms
from app.web.request.limits import MAX_FRAME

from .app import create_app

_STUCK_MILLISECONDS = 30_000
_log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Play leaves next to no cycles. Python's own rate of collection costs about 30% more CPU a
        # move, and at a fifth of this threshold its pauses still doubled the p99 of 1,000 rooms.
        gc.freeze()
        gc.set_threshold(250_000)
        for listener in (listener for server in self.servers for listener in server.sockets):
            # uvicorn waits for ever to flush a connection whose client has stopped reading.
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                listener.setsockopt(socket.IPPROTO_TCP, option, _STUCK_MILLISECONDS)
            host, port = listener.getsockname()[:2]
            host = (
                "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
            )
            _log.info("Bunker Hill is at http://%s:%d", host, port)


def serve(settings: Settings, pack: Pack) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("app").setLevel(logging.INFO)
    with claimed(settings.data) as path:
        with explained(path):
            migrate(path)
            engine = connect(path)
            keys = push_keys(engine) if pusher.AVAILABLE and settings.push_services else None
        database = Database(engine)
        rooms = Rooms(database, Notices(database, pusher.Pusher(keys, settings.push_services)))
        config = uvicorn.Config(
            create_app(settings, rooms, pack),
            host=settings.host,
            port=settings.port,
            # Below this level uvicorn logs addresses, and a room's address is its invitation.
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            ws_max_size=MAX_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        _Server(config).run()
