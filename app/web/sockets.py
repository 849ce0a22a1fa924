"""Keeping a page current: by a socket or, where none gets through, by polling."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import DBAPIError
from starlette.requests import HTTPConnection

from app.engine.refused import Refused
from app.rooms.actions.seating import note_invitation
from app.rooms.live.live_room import LiveRoom, Watcher

from .dependencies import SiteDep, VisitDep
from .log import warn_once
from .render import fragments
from .render.assets import site_version
from .render.contents import Contents, contents
from .render.refusals import close_socket
from .request.visitor import Visitor, identify
from .site import Site
from .visit import table_at

router = APIRouter()
# A page can't see the protocol's own pings, and takes silence for a dead socket.
_HEARTBEAT, _HEARTBEAT_SECONDS = " ", 15
_STUCK_SECONDS = 15
_TRY_AGAIN_LATER = 1013


@router.websocket("/r/{room}/live")
async def watch(socket: WebSocket, room: str, site: SiteDep) -> None:
    visitor, limits = identify(socket), site.limits
    await socket.accept()
    try:
        _check_current(socket)
        live, watcher = await site.rooms.get(room), Watcher(visitor.browser)
        site.books.ask_for(live, visitor.client)
        seats = live.room.seats_of(visitor.browser)
        in_room = limits.seat_sockets if seats else limits.spectator_sockets
        with (
            in_room.hold((room, seats)),
            limits.address_sockets.hold((visitor.client, bool(seats))),
        ):
            async with site.attention.connected(live, watcher):
                await _keep_current(socket, site, live, watcher, visitor)
    except Refused as refused:
        await close_socket(socket, visitor.language, refused)
    except DBAPIError:
        await socket.close(_TRY_AGAIN_LATER)


async def _keep_current(
    socket: WebSocket, site: Site, live: LiveRoom, watcher: Watcher, visitor: Visitor
) -> None:
    """Each socket has its own sender, so that none holds up a move."""
    sending = asyncio.create_task(_send_changes(socket, site, live, watcher, visitor))
    listening = asyncio.create_task(_listen(socket, site, live, visitor.browser))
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
    socket: WebSocket, site: Site, live: LiveRoom, watcher: Watcher, visitor: Visitor
) -> None:
    clock = asyncio.get_running_loop().time
    shown: Contents = {}
    beat_at, was_seated = clock(), False
    while not live.deleted:
        watcher.woken.clear()
        await _note_invitation(site, live, visitor)
        table = table_at(site, live, visitor)
        # A guest whose seat was freed stays connected, and is told so.
        if was_seated and table.seat is None and table.freed_by is None:
            raise Refused("signed-out")
        was_seated = table.seat is not None
        current = contents(table)
        changed, shown = fragments.changed(shown, current), current
        if changed or clock() >= beat_at:
            async with asyncio.timeout(_STUCK_SECONDS):
                await socket.send_text(fragments.render(changed, table, visitor) or _HEARTBEAT)
            beat_at = clock() + _HEARTBEAT_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout_at(beat_at):
                await watcher.woken.wait()
    raise Refused("no-room")


async def _note_invitation(site: Site, live: LiveRoom, visitor: Visitor) -> None:
    """The tunnel's address may reach a waiting host's page without any request of theirs."""
    if live.room.battle is None:
        link = visitor.addresses.tunnel_link
        with suppress(Refused):
            await site.rooms.change(live, lambda room: note_invitation(room, visitor.browser, link))


async def _listen(socket: WebSocket, site: Site, live: LiveRoom, browser: str) -> None:
    """A page sends only one kind of message: that its player has seen the room's call."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        site.attention.in_view(live, browser)


@router.get("/r/{room}/live")
async def poll(request: Request, visit: VisitDep, revision: str = "", seen: str = "") -> Response:
    """What the socket would have sent, for a page that can't open one."""
    if not visit.visitor.htmx:
        warn_once(
            "A WebSocket arrived as a plain request, so pages are polling instead. The proxy in"
            " front of this server must pass on Upgrade and Connection: see docs/hosting.md."
        )
        raise Refused("no-socket")
    _check_current(request)
    visit.site.attention.polled(visit.live, visit.browser)
    if seen:
        visit.site.attention.in_view(visit.live, visit.browser)
    await _note_invitation(visit.site, visit.live, visit.visitor)
    table = visit.table()
    due = contents(table)
    # The friend's presence and the tunnel both change without a new revision.
    if revision == str(table.revision) and not table.sharing:
        due = {name: due[name] for name in fragments.OF_PRESENCE}
    response = visit.pages.html(fragments.render(due, table, visit.visitor))
    response.headers["revision"] = str(table.revision)
    return response


def _check_current(connection: HTTPConnection) -> None:
    """Refuse a page from another version of the site with a 404, which makes it reload."""
    if connection.query_params.get("v", site_version()) != site_version():
        raise Refused("page-outdated")
