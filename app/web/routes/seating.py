"""Opening, joining, hiding and deleting a room, and carrying a seat to another browser."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response

from app.attention.listing import Listed, rooms_of_browser
from app.engine.refused import Refused
from app.rooms.actions import seating
from app.rooms.actions.hiding import set_hidden
from app.rooms.actions.text_limits import player_name
from app.rooms.room import Room
from app.web.dependencies import PagesDep, SeatedDep, SiteDep, Text, VisitDep
from app.web.render.fragments import Draft
from app.web.render.pages import Pages
from app.web.render.templates import template
from app.web.visit import RefusedAtTable, Visit

router = APIRouter()
# The page of /games that a press came from, or 0 for the start page.
ListPage = Annotated[int, Form(ge=0, lt=10**6)]


@router.get("/r/{room}")
async def show_room(
    visit: VisitDep,
    card: Annotated[tuple[str, ...], Query()] = (),
    step: str = "",
    waiting: str | None = None,
    menu: str | None = None,
) -> Response:
    """Without JavaScript, `card` ticks a hint for a `step`, a `waiting` page refreshes,
    and one with its `menu` open does not."""
    if waiting is not None:
        visit.site.attention.polled(visit.live, visit.browser)
    with suppress(RefusedAtTable):  # This stores the address at which the seat is used.
        await visit.change(lambda room: room)
    await visit.site.attention.opened(visit.live, visit.browser)
    view = visit.table().view
    if view is None:
        return visit.page(Draft(name=visit.visitor.name), menu=menu is not None)
    hinted = view.hand and view.hand.step == step
    return visit.page(Draft(ticks=card if hinted else None), menu=menu is not None)


@router.post("/r/{room}/join")
async def join(visit: VisitDep, name: Text = "", page: Text = "", revision: Text = "") -> Response:
    def take_seat(room: Room) -> Room:
        visit.visitor.check_keeps_cookies(page)
        # A press that is sent again must not take back a seat that was freed in the meantime.
        is_stale = revision != str(room.revision)
        if page and room.freed and visit.browser in room.freed.browsers and is_stale:
            raise Refused("seat-freed")
        return seating.join(room, visit.browser, name)

    response = await visit.act(take_seat, Draft(name=name))
    return visit.visitor.remember_name(response, player_name(name))


@router.post("/r/{room}/name")
async def rename(visit: SeatedDep, name: Text = "", seat: int | None = None) -> Response:
    response = await visit.act(
        lambda room: seating.rename(room, visit.browser, name, seat), Draft(name=name, seat=seat)
    )
    # The second player on a shared device is not the browser's owner.
    if seat not in (None, visit.room.seat_of(visit.browser)):
        return response
    return visit.visitor.remember_name(response, player_name(name))


@router.post("/r/{room}/free")
async def free_seat(visit: VisitDep, game: Text = "") -> Response:
    return await visit.act(lambda room: seating.free_seat(room, visit.browser, game))


@router.post("/r/{room}/delete")
async def delete_room(room: str, site: SiteDep, pages: PagesDep, back: ListPage = 0) -> Response:
    try:
        visit = Visit(site, await site.rooms.get(room), pages)
    except Refused:  # An earlier try of the same press may have deleted it.
        return _to_list(pages, back)
    try:
        await site.rooms.delete(visit.live, lambda one: seating.check_deletable(one, visit.browser))
    except Refused as refused:
        raise RefusedAtTable(visit, refused) from None
    return _to_list(pages, back)


@router.post("/r/{room}/unlist")
async def hide(visit: SeatedDep, shown: Text = "", back: ListPage = 0) -> Response:
    """A row's form names the state that it has `shown`. The menu's is shown only in a battle."""
    attention, pages = visit.site.attention, visit.pages

    def rows() -> list[Listed]:
        with visit.site.rooms.database.read() as session:
            return rooms_of_browser(session, visit.browser, room=visit.room.id)

    def hide_if_as_shown(room: Room) -> Room:
        hidden = set_hidden(room, visit.browser, True)
        (row,) = rows()
        is_outdated = shown != row.shown if shown else row.state in ("rematch", "reveal")
        if is_outdated and not row.hidden:
            raise Refused("row-changed")
        return hidden

    listed = await attention.listed(visit.browser)
    try:
        await attention.change(visit.live, hide_if_as_shown)
    except Refused as refused:
        if not visit.visitor.htmx:
            return pages.show("games.html", refused, listed=listed, page=1)
        page, base = template(visit.visitor.language, "rows.html"), visit.visitor.base
        return pages.refusal(refused, page.render(base=base, listed=rows(), back=back))
    return _to_list(pages, back)


@router.post("/r/{room}/relist")
async def show_again(visit: SeatedDep, back: ListPage = 0) -> Response:
    await visit.site.attention.change(
        visit.live, lambda room: set_hidden(room, visit.browser, False)
    )
    return _to_list(visit.pages, back)


def _to_list(pages: Pages, page: int) -> Response:
    return pages.redirect(f"/games?page={page}" if page else "/")


@router.get("/r/{room}/seat")
async def show_seat_link(visit: VisitDep) -> Response:
    """The link has its own page, so that showing the table to others never shows the key."""
    path = visit.room.seat_path(visit.room.seat_of(visit.browser))
    return visit.pages.show("seat_link.html", table=visit.table(), seat_path=path)


@router.get("/seat")
async def confirm_seat_link(pages: PagesDep) -> Response:
    return pages.show("seat.html", link="")


@router.get("/seat#{escaped}")
@router.get("/seat/#{escaped}")
@router.get("/seat%23{escaped}")  # It may even be escaped twice.
async def mend_seat_link(pages: PagesDep, escaped: str) -> Response:
    """Some mail and chat apps turn the link's # into %23, which puts the key in the path."""
    return pages.redirect("/seat#{}-{}".format(*seating.read_seat_link(escaped)))


@router.post("/seat")
async def take_seat(site: SiteDep, pages: PagesDep, link: Text = "", page: Text = "") -> Response:
    browser = pages.visitor.browser
    try:
        pages.visitor.check_keeps_cookies(page)
        room_id, key = seating.read_seat_link(link)
        site.limits.new_games.spend(pages.visitor.client)
        visit = Visit(site, await site.rooms.get(room_id), pages)
        await visit.change(lambda room: seating.take_seat(room, browser, key))
    except Refused as refused:
        return pages.show("seat.html", refused, link=link)
    return pages.redirect(f"/r/{room_id}")
