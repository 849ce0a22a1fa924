"""Opening and joining a room, and carrying a seat to another browser."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.engine.refused import Refused
from app.rooms.actions import seating
from app.rooms.actions.text_limits import player_name
from app.rooms.room import Room
from app.web.dependencies import PagesDep, SeatedDep, SiteDep, Text, VisitDep, visit_to
from app.web.render.fragments import Draft
from app.web.render.pages import Pages
from app.web.visit import RefusedAtTable

router = APIRouter()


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
async def join(visit: VisitDep, name: Text = "", page: Text = "") -> Response:
    def take_seat(room: Room) -> Room:
        visit.visitor.check_keeps_cookies(page)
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
async def take_seat(request: Request, site: SiteDep, link: Text = "", page: Text = "") -> Response:
    pages = Pages.answering(request)
    browser = pages.visitor.browser
    try:
        pages.visitor.check_keeps_cookies(page)
        room_id, key = seating.read_seat_link(link)
        site.limits.new_games.spend(pages.visitor.client)
        visit = await visit_to(request, room_id)
        await visit.change(lambda room: seating.take_seat(room, browser, key))
    except Refused as refused:
        return pages.show("seat.html", refused, link=link)
    return pages.redirect(f"/r/{room_id}")
