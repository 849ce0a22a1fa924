"""The socket that keeps a page current. Each has its own sender, so none holds up a move."""

import asyncio
import logging
from functools import cache

from fastapi import Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import HTMLResponse
from sqlalchemy.exc import DBAPIError
from starlette.routing import Route, WebSocketRoute

from app.rooms.live import presence
from app.rooms.live.live_room import LiveRoom
from app.rooms.room import Refused
from app.web.render import fragments
from app.web.request.limits import limits_of
from app.web.request.visitor import visitor_of
from app.wording.language import say

from .answers import live_room, rooms_of, table_of

_HEARTBEAT_SECONDS = 15
_log = logging.getLogger(__name__)


class _Sender:
    def __init__(self, socket: WebSocket, live: LiveRoom, stuck: asyncio.Timeout) -> None:
        self.browser = visitor_of(socket).browser
        self._socket = socket
        self._live = live
        self._stuck = stuck
        self._stale = asyncio.Event()
        self._heartbeat = ""

    def wake(self) -> None:
        self._stale.set()

    def _beat(self) -> None:
        """A page can't see the protocol's own pings, and takes silence for a dead socket."""
        if self._heartbeat:  # the last one is still unsent: the client has stopped reading
            return self._stuck.reschedule(0)
        self._heartbeat = " "
        self._timer = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._beat)
        return self.wake()

    async def run(self) -> None:
        shown: fragments.Editions = {}
        self._timer = asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self._beat)
        try:
            while not self._live.deleted:
                self._stale.clear()
                await self._send(shown)
                await self._stale.wait()
            await self._socket.close(4404)
        except (WebSocketDisconnect, RuntimeError):
            pass
        finally:
            self._timer.cancel()

    async def _send(self, shown: fragments.Editions) -> None:
        # Apart from `run`, so that an idle socket doesn't hold on to its last frame.
        table = table_of(self._socket, self._live)
        html = fragments.changed(table, visitor_of(self._socket), shown) + self._heartbeat
        self._heartbeat = ""
        if html:
            await self._socket.send_text(html)


async def watch(socket: WebSocket) -> None:
    await socket.accept()
    visitor, limits = visitor_of(socket), limits_of(socket)
    try:
        if visitor.from_another_site:
            raise Refused(403, "another-site")
        live = live_room(socket)
        seats = live.room.seats_of(visitor.browser)
        in_room = limits.seat_sockets if seats else limits.spectator_sockets
        with (
            in_room.hold((live.room.id, seats)),
            limits.address_sockets.hold((visitor.client, bool(seats))),
        ):
            await _keep_current(socket, live)
    except Refused as refused:
        # After a 4xxx code the page does not try again.
        await socket.close(
            4000 + refused.status, say(visitor.language, f"refused-{refused.code}")[:100]
        )
    except DBAPIError:
        await socket.close(1013)
    except TimeoutError:
        pass


async def _keep_current(socket: WebSocket, live: LiveRoom) -> None:
    sender = _Sender(socket, live, stuck := asyncio.timeout(None))
    async with presence.watching(rooms_of(socket), live, sender), stuck:
        sending = asyncio.create_task(sender.run())
        try:
            # All that a page ever says is that its player has seen the room's call.
            while (await socket.receive())["type"] != "websocket.disconnect":
                live.in_view(sender.browser)
        finally:
            sending.cancel()


async def poll(request: Request) -> Response:
    """What the socket would have sent, for a page that can't open one."""
    live, visitor = live_room(request), visitor_of(request)
    if not visitor.htmx:
        _warn_of_proxy()
        raise Refused(426, "no-socket")
    presence.polled(rooms_of(request), live, visitor.browser)
    if request.query_params.get("seen"):
        live.in_view(visitor.browser)
    table = table_of(request, live)
    if request.query_params.get("revision") == str(table.revision):
        return HTMLResponse(fragments.fragment("presence", table, visitor))
    return HTMLResponse(fragments.changed(table, visitor, {}))


@cache
def _warn_of_proxy() -> None:
    _log.warning(
        "A WebSocket arrived as a plain request, so pages are polling instead. The proxy in front"
        " of this server must pass on the Upgrade and Connection headers: see docs/hosting.md."
    )


ROUTES = [WebSocketRoute("/r/{room}/live", watch), Route("/r/{room}/live", poll)]
