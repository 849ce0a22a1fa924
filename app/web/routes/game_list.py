"""A browser's list of games, and deleting, hiding or showing one of them."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.engine.errors import Refused
from app.rooms.actions.idempotency import once
from app.rooms.actions.seating import check_deletable, set_hidden
from app.rooms.room import Room
from app.views.game_list import GameListRow, games_of
from app.web.dependencies import AppStateDep, PageNumber, PagesDep, Text, request_for_room
from app.web.render.pages import Pages
from app.web.render.templates import template
from app.web.request.visitor import Visitor
from app.web.room_request import RefusedAtTable, RoomRequest
from app.web.state import AppState

router = APIRouter()
# Where a form was: the number of a page of /games, 0 for the start page, or None for the table.
Back = Annotated[int | None, Form(ge=0, lt=10**6)]


@router.get("/games")
async def all_games(state: AppStateDep, pages: PagesDep, page: PageNumber = 1) -> Response:
    return pages.show("games.html", listed=await state.list_games(pages.visitor, page), page=page)


@router.post("/r/{room}/delete")
async def delete_room(http: Request, room: str, back: Back = None) -> Response:
    async def delete(request: RoomRequest) -> None:
        rooms = request.state.rooms
        await rooms.delete(request.live, lambda room: check_deletable(room, request.browser))

    return await _from_list(http, room, back, delete)


@router.post("/r/{room}/unlist")
async def hide(http: Request, room: str, shown: Text = "", back: Back = None) -> Response:
    """A list's form says which version of its row was `shown`. The table's form doesn't."""

    async def hide_unless_changed(request: RoomRequest) -> None:
        def action(room: Room) -> Room:
            hidden = set_hidden(room, request.browser, True)
            (row,) = _row_of(request.state, request.visitor, room.id)
            is_outdated = shown != row.shown if shown else row.state in ("rematch", "reveal")
            if is_outdated and not row.hidden:
                raise Refused("row-changed")
            return hidden

        await _change(request, action)

    return await _from_list(http, room, back, hide_unless_changed)


@router.post("/r/{room}/relist")
async def show_again(http: Request, room: str, back: Back = None) -> Response:
    async def show(request: RoomRequest) -> None:
        await _change(request, lambda room: set_hidden(room, request.browser, False))

    return await _from_list(http, room, back, show)


async def _change(request: RoomRequest, action: Callable[[Room], Room]) -> None:
    """Unlike `RoomRequest.change`, this does not record that the player has seen the table."""
    await request.state.presence.change(
        request.live, lambda room: once(room, request.browser, request.idempotency_key, action)
    )


async def _from_list(
    http: Request, room: str, back: int | None, work: Callable[[RoomRequest], Awaitable[None]]
) -> Response:
    """Do the work and go back to the list, even if the room has gone meanwhile."""
    state, pages, request = http.app.state.shared, Pages.answering(http), None
    visitor, to_list = pages.visitor, pages.redirect(f"/games?page={back}" if back else "/")
    listed = await state.list_games(visitor, back or 1)
    try:
        await work(request := await request_for_room(http, room))
    except Refused as refused:
        if request and back is None and refused.code not in ("row-changed", "no-room"):
            raise RefusedAtTable(request, refused) from None
        # A deleted room is off the list, as was asked. So is a room whose seat was freed.
        freed = request and request.room.freed
        if refused.code == "no-room" or (freed and visitor.browser in freed.browsers):
            return to_list
        if not visitor.htmx:
            return pages.show("games.html", refused, listed=listed, page=back or 1)
        # The open list gets the row as it now stands, or has the row taken away.
        context = {"listed": _row_of(state, visitor, room), "back": back or 0, "room": room}
        html = template(visitor.language, "rows.html").render(context, base=visitor.base)
        return pages.refusal(refused, html)
    return to_list


def _row_of(state: AppState, visitor: Visitor, room: str) -> list[GameListRow]:
    with state.rooms.database.read() as session:
        return games_of(session, visitor.browser, visitor.open_tunnel, room=room)
