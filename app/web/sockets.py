"""Keeping an open table up to date, by WebSocket or, where none gets through, by polling.

A change to a room only wakes its sockets. Each socket then builds its own visitor's view, and
sends the HTML fragments that differ from those it last sent. So a slow page never delays a move.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import DBAPIError
from starlette.requests import HTTPConnection

from app.engine.errors import Refused
from app.rooms.actions.seating import record_invitation
from app.rooms.registry import LiveRoom, OpenSocket
from app.views.fragments import Fragments, fragments_of
from app.web.render import assets, fragments, pages
from app.web.request.visitor import Visitor, identify

from . import log
from .dependencies import AppStateDep, RoomRequestDep
from .room_request import table_view_for
from .state import AppState

router = APIRouter()
# A script can't see WebSocket pings, so it needs a message now and then to know the socket works.
_HEARTBEAT, _HEARTBEAT_SECONDS = " ", 15
_SEND_TIMEOUT_SECONDS = 15
_TRY_AGAIN_LATER = 1013  # A WebSocket close code.


@router.websocket("/r/{room}/live")
async def room_socket(socket: WebSocket, room: str, state: AppStateDep) -> None:
    visitor, limits = identify(socket), state.limits
    await socket.accept()
    try:
        _check_page_version(socket)
        live, open_socket = await state.rooms.get(room), OpenSocket(visitor.browser)
        state.books.ask_for(live, visitor.client)
        seats = live.room.seats_of(visitor.browser)
        room_limit = limits.seat_sockets if seats else limits.spectator_sockets
        address = visitor.client, bool(seats)
        with room_limit.hold((room, seats)), limits.address_sockets.hold(address):
            async with state.presence.connected(live, open_socket):
                await _ConnectedPage(socket, state, live, visitor, open_socket.woken).serve()
    except Refused as refused:
        await pages.close_socket(socket, visitor.language, refused)
    except DBAPIError:
        await socket.close(_TRY_AGAIN_LATER)


@dataclass(frozen=True)
class _ConnectedPage:
    socket: WebSocket
    state: AppState
    live: LiveRoom
    visitor: Visitor
    woken: asyncio.Event  # Set whenever the page may need an update.

    async def serve(self) -> None:
        """Send and receive at the same time, until either of the two ends."""
        tasks = asyncio.create_task(self._send_changes()), asyncio.create_task(self._receive())
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for task in ended:
            # These errors only mean that the page has gone, or has stopped reading.
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
                task.result()

    async def _send_changes(self) -> None:
        now = asyncio.get_running_loop().time
        shown: Fragments = {}  # Empty at first, so the first message has every fragment.
        next_heartbeat, was_seated = now(), False
        while not self.live.deleted:
            self.woken.clear()
            await _record_invitation(self.state, self.live, self.visitor)
            room_view = table_view_for(self.state, self.live, self.visitor)
            # Close a browser that was signed out. A guest whose seat was freed stays, to be told.
            if was_seated and room_view.seat is None and room_view.seating.freed_by is None:
                raise Refused("signed-out")
            was_seated = room_view.seat is not None
            current = fragments_of(room_view)
            changed, shown = fragments.changed(shown, current), current
            if changed or now() >= next_heartbeat:
                html = fragments.render(changed, room_view, self.visitor)
                async with asyncio.timeout(_SEND_TIMEOUT_SECONDS):
                    await self.socket.send_text(html or _HEARTBEAT)
                next_heartbeat = now() + _HEARTBEAT_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout_at(next_heartbeat):
                    await self.woken.wait()
        raise Refused("no-room")

    async def _receive(self) -> None:
        """Moves come by POST. Any message on the socket means that the player sees the table."""
        while (await self.socket.receive())["type"] != "websocket.disconnect":
            self.state.presence.in_view(self.live, self.visitor.browser)


@router.get("/r/{room}/live")
async def poll(request: RoomRequestDep, revision: str = "", seen: str = "") -> Response:
    """Answer with what a socket would have sent, for a page that can't open one.

    `revision` is the room's revision on the page. `seen` says that the player sees the table.
    """
    if not request.visitor.htmx:
        log.warn_once(
            "A WebSocket arrived as a plain request, so pages are polling instead. The proxy in"
            " front of this server must pass on Upgrade and Connection: see docs/hosting.md."
        )
        raise Refused("no-socket")
    _check_page_version(request.http)
    request.state.presence.polled(request.live, request.browser)
    if seen:
        request.state.presence.in_view(request.live, request.browser)
    await _record_invitation(request.state, request.live, request.visitor)
    room_view = request.table_view()
    due = fragments_of(room_view)
    # An up-to-date page needs only what changes without a new revision: the friend's presence
    # or, for a host who is sharing, anything that shows the tunnel's address.
    if revision == str(room_view.revision) and not room_view.seating.sharing:
        due = {name: due[name] for name in fragments.OF_PRESENCE}
    response = request.pages.html(fragments.render(due, room_view, request.visitor))
    response.headers["revision"] = str(room_view.revision)
    return response


async def _record_invitation(state: AppState, live: LiveRoom, visitor: Visitor) -> None:
    """Record the tunnel's address in a waiting host's invitation, as it is sent to their page."""
    if live.room.battle is None:
        browser, link = visitor.browser, visitor.addresses.tunnel_link
        with suppress(Refused):
            await state.rooms.change(live, lambda room: record_invitation(room, browser, link))


def _check_page_version(connection: HTTPConnection) -> None:
    """Refuse a page from another version of the app with a 404, which makes it reload."""
    if connection.query_params.get("v", assets.site_version()) != assets.site_version():
        raise Refused("page-outdated")
