"""A browser's list of games, and deleting, hiding or showing one of them."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.attention.listing import Listed, rooms_of_browser
from app.engine.refused import Refused
from app.rooms.actions.hiding import set_hidden
from app.rooms.actions.presses import once
from app.rooms.actions.seating import check_deletable
from app.rooms.room import Room
from app.web.dependencies import PageNumber, PagesDep, SiteDep, Text, visit_to
from app.web.render.pages import Pages
from app.web.render.templates import template
from app.web.request.visitor import Visitor
from app.web.site import Site
from app.web.visit import RefusedAtTable, Visit

router = APIRouter()
# The page of /games that a press came from, 0 for the start page, or None for the table's menu.
Back = Annotated[int | None, Form(ge=0, lt=10**6)]


@router.get("/games")
async def all_games(site: SiteDep, pages: PagesDep, page: PageNumber = 1) -> Response:
    listed = await site.attention.listed(pages.visitor.browser, pages.visitor.open_tunnel, page)
    return pages.show("games.html", listed=listed, page=page)


@router.post("/r/{room}/delete")
async def delete_room(request: Request, room: str, back: Back = None) -> Response:
    async def delete(visit: Visit) -> None:
        await visit.site.rooms.delete(visit.live, lambda one: check_deletable(one, visit.browser))

    return await _press(request, room, back, delete)


@router.post("/r/{room}/unlist")
async def hide(request: Request, room: str, shown: Text = "", back: Back = None) -> Response:
    """A row's form names the state that it has `shown`. The menu's is shown only in a battle."""

    async def hide_if_as_shown(visit: Visit) -> None:
        def action(room: Room) -> Room:
            hidden = set_hidden(room, visit.browser, True)
            (row,) = _rows(visit.site, visit.visitor, room.id)
            is_outdated = shown != row.shown if shown else row.state in ("rematch", "reveal")
            if is_outdated and not row.hidden:
                raise Refused("row-changed")
            return hidden

        await _change(visit, action)

    return await _press(request, room, back, hide_if_as_shown)


@router.post("/r/{room}/relist")
async def show_again(request: Request, room: str, back: Back = None) -> Response:
    async def show(visit: Visit) -> None:
        await _change(visit, lambda room: set_hidden(room, visit.browser, False))

    return await _press(request, room, back, show)


async def _change(visit: Visit, action: Callable[[Room], Room]) -> None:
    """Unlike a press at the table, this does not count as having seen it."""
    await visit.site.attention.change(
        visit.live, lambda room: once(room, visit.browser, visit.press, action)
    )


async def _press(
    request: Request, room: str, back: int | None, work: Callable[[Visit], Awaitable[None]]
) -> Response:
    site, pages, visit = request.app.state.site, Pages.answering(request), None
    visitor = pages.visitor
    listed = await site.attention.listed(visitor.browser, visitor.open_tunnel, back or 1)
    try:
        await work(visit := await visit_to(request, room))
    except Refused as refused:
        if visit and back is None and refused.code not in ("row-changed", "no-room"):
            raise RefusedAtTable(visit, refused) from None
        # A room that has gone is off the list, as was asked. So is one whose seat was freed.
        freed = visit and visit.room.freed
        if refused.code == "no-room" or (freed and pages.visitor.browser in freed.browsers):
            return _to_list(pages, back)
        if not pages.visitor.htmx:
            return pages.show("games.html", refused, listed=listed, page=back or 1)
        # The row is shown as it now stands, or is taken away.
        rows = template(visitor.language, "rows.html")
        facts = {"listed": _rows(site, visitor, room), "back": back or 0}
        return pages.refusal(refused, rows.render(facts, base=visitor.base, room=room))
    return _to_list(pages, back)


def _to_list(pages: Pages, page: int | None) -> Response:
    return pages.redirect(f"/games?page={page}" if page else "/")


def _rows(site: Site, visitor: Visitor, room: str) -> list[Listed]:
    with site.rooms.database.read() as session:
        return rooms_of_browser(session, visitor.browser, visitor.open_tunnel, room=room)
