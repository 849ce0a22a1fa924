"""A browser's list of games, and deleting, hiding or showing one of them."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.engine.errors import Refused
from app.rooms.actions.seating import check_deletable, set_hidden
from app.rooms.room import Room
from app.web.dependencies import AppStateDep, PageNumber, PagesDep, Text, request_for_room
from app.web.render.pages import Pages
from app.web.render.templates import template
from app.web.room_request import RefusedAtTable, RoomRequest
from app.web.state import AppState

router = APIRouter()
# Which page a form was on: a page number of /games, 0 for the start page, or None for the table.
Back = Annotated[int | None, Form(ge=0, lt=10**6)]
_Change = Callable[[RoomRequest], Awaitable[None]]


@router.get("/games")
async def all_games(state: AppStateDep, pages: PagesDep, page: PageNumber = 1) -> Response:
    return pages.show("games.html", listed=await state.list_games(pages.visitor, page), page=page)


@router.post("/r/{room}/delete")
async def delete_room(http: Request, state: AppStateDep, room: str, back: Back = None) -> Response:
    async def delete(request: RoomRequest) -> None:
        await state.rooms.delete(request.live, lambda room: check_deletable(room, request.browser))

    return await _change_and_show_list(http, state, room, back, delete)


@router.post("/r/{room}/unlist")
async def hide(
    http: Request, state: AppStateDep, room: str, shown: Text = "", back: Back = None
) -> Response:
    """Hide a room, unless that would hide news that the player has not seen.

    A list's form sends `shown`, the version of the row that it showed. The table's form has no
    row, so there the news is a rematch offer or an unwatched reveal.
    """

    async def hide_unless_changed(request: RoomRequest) -> None:
        def action(room: Room) -> Room:
            hidden = set_hidden(room, request.browser, True)
            (row,) = state.list_game(request.visitor, room.id)
            has_news = shown != row.shown if shown else row.state in ("rematch", "reveal")
            if has_news and not row.hidden:
                raise Refused("row-changed")
            return hidden

        await request.change_from_list(action)

    return await _change_and_show_list(http, state, room, back, hide_unless_changed)


@router.post("/r/{room}/relist")
async def show_again(http: Request, state: AppStateDep, room: str, back: Back = None) -> Response:
    async def show(request: RoomRequest) -> None:
        await request.change_from_list(lambda room: set_hidden(room, request.browser, False))

    return await _change_and_show_list(http, state, room, back, show)


async def _change_and_show_list(
    http: Request, state: AppState, room: str, back: int | None, change: _Change
) -> Response:
    """Make the change, and go back to the list.

    The room is loaded here and not by RoomRequestDep, so that a room which has gone meanwhile
    leads back to the list too, and not to an error page.
    """
    pages, request = Pages.answering(http), None
    visitor, to_list = pages.visitor, pages.redirect(f"/games?page={back}" if back else "/")
    listed = await state.list_games(visitor, back or 1)
    try:
        request = await request_for_room(http, room)
        await change(request)
    except Refused as refused:
        if request and back is None and refused.code not in ("row-changed", "no-room"):
            raise RefusedAtTable(request, refused) from None
        # If the room was deleted or this guest's seat was freed, the room is already off the list.
        freed = request and request.room.freed
        if refused.code == "no-room" or (freed and visitor.browser in freed.browsers):
            return to_list
        if not visitor.htmx:
            return pages.show("games.html", refused, listed=listed, page=back or 1)
        # Update the room's row in the open list, or remove the row if the seat has gone.
        context = {"listed": state.list_game(visitor, room), "back": back or 0, "room": room}
        html = template(visitor.language, "rows.html").render(context, base=visitor.base)
        return pages.refusal(refused, html)
    return to_list
