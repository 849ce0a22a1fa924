"""The real app on a real SQLite file, in a thread of the test's own process."""

import asyncio
import logging
import socket
from contextlib import ExitStack

import httpx
import uvicorn
from anyio.from_thread import start_blocking_portal

from app.config import Settings
from app.decks.reader import builtin
from app.web import jobs
from app.web.app import create_app
from app.web.request.limits import MAX_FRAME
from app.web.server import open_state
from tests.support.player import TRANSPORTS
from tests.support.priority import at_full_priority
from tests.support.server import Server, eventually


class _AppTransport(httpx.BaseTransport):
    """Calls the app directly, so an exception in the app is raised in the test."""

    def __init__(self, app, portal):
        self._transport, self._portal = httpx.ASGITransport(app), portal

    def handle_request(self, request):
        request.read()
        return self._portal.call(self._send, request)

    async def _send(self, request):
        async with asyncio.timeout(request.extensions["timeout"]["read"]):
            response = await self._transport.handle_async_request(request)
        body = httpx.ByteStream(b"".join([chunk async for chunk in response.stream]))
        return httpx.Response(response.status_code, headers=response.headers, stream=body)


class InProcessServer(Server):
    """A `Player` calls this app without a socket. Only WebSockets go through uvicorn's port.

    To kill a server, or to test its connections or its command line, use a `ForkedServer`.
    """

    def start(self):
        jobs.at_low_priority = at_full_priority
        with ExitStack() as stack:
            self._capture_log(stack)
            settings = Settings(_env_file=None, **self.settings)
            app = create_app(stack.enter_context(open_state(settings, builtin())), None)
            portal = stack.enter_context(start_blocking_portal())
            config = uvicorn.Config(
                app,
                log_config=None,
                access_log=False,
                proxy_headers=False,
                ws_max_size=MAX_FRAME,
                ws_per_message_deflate=False,
                timeout_graceful_shutdown=2,
            )
            server = uvicorn.Server(config)
            listener = socket.create_server(("127.0.0.1", self.port))
            serving = portal.start_task_soon(server.serve, [listener])
            stack.callback(serving.result, 10)
            stack.callback(setattr, server, "should_exit", True)
            eventually(lambda: server.started)
            TRANSPORTS[self.url] = _AppTransport(app, portal)
            stack.callback(TRANSPORTS.pop, self.url)
            self._running = stack.pop_all()
        return self

    def _capture_log(self, stack):
        handler = logging.FileHandler(self.folder / "server.log")
        stack.callback(handler.close)
        logging.getLogger("app").setLevel(logging.INFO)
        logging.getLogger().addHandler(handler)
        stack.callback(logging.getLogger().removeHandler, handler)

    def stop(self):
        self._running.close()
