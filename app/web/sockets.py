"""Keeping a page current: by a socket or, where none gets through, by polling."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import DBAPIError
from starlette.requests import HTTPConnection

from app.engine.errors import Refused
from app.rooms.actions.seating import note_invitation
from app.rooms.registry import LiveRoom, OpenSocket
from app.views.fragments import Fragments, fragments_of
from app.web.render.assets import site_version
from app.web.render.pages import close_socket
from app.web.request.visitor import Visitor, identify

from .dependencies import AppStateDep, RoomRequestDep
from .log import warn_once
from .render import fragments
from .room_request import table_view_for
from .state import AppState

router = APIRouter()
# A page can't see the protocol's own pings, and takes silence for a dead socket.
_HEARTBEAT, _HEARTBEAT_SECONDS = " ", 15
_STUCK_SECONDS = 15
_TRY_AGAIN_LATER = 1013


@router.websocket("/r/{room}/live")
async def watch(socket: WebSocket, room: str, state: AppStateDep) -> None:
    visitor, limits = identify(socket), state.limits
    await socket.accept()
    try:
        _check_current(socket)
        live, open_socket = await state.rooms.get(room), OpenSocket(visitor.browser)
        state.books.ask_for(live, visitor.client)
        seats = live.room.seats_of(visitor.browser)
        in_room = limits.seat_sockets if seats else limits.spectator_sockets
        with (
            in_room.hold((room, seats)),
            limits.address_sockets.hold((visitor.client, bool(seats))),
        ):
            async with state.presence.connected(live, open_socket):
                await _keep_current(socket, state, live, open_socket, visitor)
    except Refused as refused:
        await close_socket(socket, visitor.language, refused)
    except DBAPIError:
        await socket.close(_TRY_AGAIN_LATER)


async def _keep_current(
    socket: WebSocket, state: AppState, live: LiveRoom, open_socket: OpenSocket, visitor: Visitor
) -> None:
    """Each socket has its own sender, so that none holds up a move."""
    sending = asyncio.create_task(_send_changes(socket, state, live, open_socket, visitor))
    listening = asyncio.create_task(_listen(socket, state, live, visitor.browser))
    try:
        ended, _ = await asyncio.wait((sending, listening), return_when=asyncio.FIRST_COMPLETED)
    finally:
        sending.cancel()
        listening.cancel()
    for task in ended:
        # The page has gone, or has stopped reading.
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            task.result()


async def _send_changes(
    socket: WebSocket, state: AppState, live: LiveRoom, open_socket: OpenSocket, visitor: Visitor
) -> None:
    clock = asyncio.get_running_loop().time
    shown: Fragments = {}
    beat_at, was_seated = clock(), False
    while not live.deleted:
        open_socket.woken.clear()
        await _note_invitation(state, live, visitor)
        room_view = table_view_for(state, live, visitor)
        # A guest whose seat was freed stays connected, and is told so.
        if was_seated and room_view.seat is None and room_view.seating.freed_by is None:
            raise Refused("signed-out")
        was_seated = room_view.seat is not None
        current = fragments_of(room_view)
        changed, shown = fragments.changed(shown, current), current
        if changed or clock() >= beat_at:
            async with asyncio.timeout(_STUCK_SECONDS):
                await socket.send_text(fragments.render(changed, room_view, visitor) or _HEARTBEAT)
            beat_at = clock() + _HEARTBEAT_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout_at(beat_at):
                await open_socket.woken.wait()
    raise Refused("no-room")


async def _note_invitation(state: AppState, live: LiveRoom, visitor: Visitor) -> None:
    """The tunnel's address may reach a waiting host's page without any request of theirs."""
    if live.room.battle is None:
        link = visitor.addresses.tunnel_link
        with suppress(Refused):
            await state.rooms.change(
                live, lambda room: note_invitation(room, visitor.browser, link)
            )


async def _listen(socket: WebSocket, state: AppState, live: LiveRoom, browser: str) -> None:
    """A page sends only one kind of message: that its player has seen the room's call."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        state.presence.in_view(live, browser)


@router.get("/r/{room}/live")
async def poll(request: RoomRequestDep, revision: str = "", seen: str = "") -> Response:
    """What the socket would have sent, for a page that can't open one."""
    if not request.visitor.htmx:
        warn_once(
            "A WebSocket arrived as a plain request, so pages are polling instead. The proxy in"
            " front of this server must pass on Upgrade and Connection: see docs/hosting.md."
        )
        raise Refused("no-socket")
    _check_current(request.http)
    request.state.presence.polled(request.live, request.browser)
    if seen:
        request.state.presence.in_view(request.live, request.browser)
    await _note_invitation(request.state, request.live, request.visitor)
    room_view = request.table_view()
    due = fragments_of(room_view)
    # The friend's presence and the tunnel both change without a new revision.
    if revision == str(room_view.revision) and not room_view.seating.sharing:
        due = {name: due[name] for name in fragments.OF_PRESENCE}
    response = request.pages.html(fragments.render(due, room_view, request.visitor))
    response.headers["revision"] = str(room_view.revision)
    return response


def _check_current(connection: HTTPConnection) -> None:
    """Refuse a page from another version of the site with a 404, which makes it reload."""
    if connection.query_params.get("v", site_version()) != site_version():
        raise Refused("page-outdated")
