"""Seeing a room, taking a seat in it or carrying one to another browser, and undoing those."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.engine.refused import Refused
from app.rooms.actions import seating
from app.rooms.actions.text_limits import player_name
from app.rooms.live import presence
from app.rooms.room import Room
from app.web.dependencies import PagesDep, SeatedDep, SiteDep, Text, VisitDep
from app.web.render.fragments import Draft
from app.web.visit import RefusedAtTable, Visit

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
        presence.polled(visit.rooms, visit.live, visit.browser)
    await visit.rooms.note_opening(visit.live, visit.browser)
    view = visit.table().view
    if view is None:
        return visit.page(Draft(name=visit.visitor.name), menu=menu is not None)
    hinted = (card or step) and view.hand and view.hand.step == (step or "exchange")
    return visit.page(Draft(ticks=card if hinted else None), menu=menu is not None)


@router.post("/r/{room}/join")
async def join(visit: VisitDep, name: Text = "", page: Text = "", revision: Text = "") -> Response:
    def take_seat(room: Room, browser: str, name: str) -> Room:
        visit.visitor.check_keeps_cookies(page)
        # A press that is sent again must not take back a seat that was freed in the meantime.
        is_stale = revision != str(room.revision)
        if page and room.freed and browser in room.freed.browsers and is_stale:
            raise Refused("seat-freed")
        return seating.join(room, browser, name)

    return await _give_name(visit, take_seat, name)


@router.post("/r/{room}/name")
async def rename(visit: SeatedDep, name: Text = "") -> Response:
    return await _give_name(visit, seating.rename, name)


async def _give_name(visit: Visit, action: Callable[[Room, str, str], Room], name: str) -> Response:
    response = await visit.act(lambda room: action(room, visit.browser, name), Draft(name=name))
    return visit.visitor.remember_name(response, player_name(name))


@router.post("/r/{room}/free")
async def free_seat(visit: VisitDep, game: Text = "") -> Response:
    return await visit.act(lambda room: seating.free_seat(room, visit.browser, game))


@router.post("/r/{room}/delete")
async def delete_room(room: str, site: SiteDep, pages: PagesDep) -> Response:
    try:
        visit = Visit(site.rooms, await site.rooms.get(room), pages)
    except Refused:  # by an earlier press, perhaps
        return pages.redirect("/")
    try:
        await site.rooms.delete(
            visit.live, lambda room: seating.check_deletable(room, visit.browser)
        )
    except Refused as refused:
        raise RefusedAtTable(visit, refused) from None
    return pages.redirect("/")


@router.post("/r/{room}/unlist")
async def unlist(visit: SeatedDep) -> Response:
    await visit.change(lambda room: seating.unlist(room, visit.browser))
    return visit.pages.redirect("/")


@router.get("/r/{room}/seat")
async def show_seat_link(visit: VisitDep) -> Response:
    """A page of its own, so that the table can be shown to others and never holds the key."""
    path = seating.seat_path(visit.room, visit.room.seat_of(visit.browser))
    return visit.pages.show("seat_link.html", table=visit.table(), seat_path=path)


@router.get("/seat")
async def confirm_seat_link(pages: PagesDep) -> Response:
    return pages.show("seat.html", link="")


@router.post("/seat")
async def take_seat(site: SiteDep, pages: PagesDep, link: Text = "", page: Text = "") -> Response:
    browser = pages.visitor.browser
    try:
        pages.visitor.check_keeps_cookies(page)
        room_id, key = seating.read_seat_link(link)
        site.limits.new_games.spend(pages.visitor.client)
        live = await site.rooms.get(room_id)
        await site.rooms.change(live, browser, lambda room: seating.take_seat(room, browser, key))
    except Refused as refused:
        return pages.show("seat.html", refused, link=link)
    return pages.redirect(f"/r/{room_id}")
