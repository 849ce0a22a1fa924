"""Carrying a seat to another browser, by its lasting link or a recovery link, and signing out."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.engine.refused import Refused
from app.rooms.actions import sign_in
from app.rooms.actions.recovery import has_come_by, seat_to_recover
from app.rooms.live import recovery
from app.rooms.table import players_of
from app.web.dependencies import PagesDep, SeatedDep, SiteDep, Text, VisitDep, visit_to
from app.web.render.pages import Pages
from app.web.visit import RefusedAtTable

router = APIRouter()
_RECOVERY_PATH = re.compile(r"/r/[a-z2-9]{16}/recover/[a-z2-9]{26}")


@router.get("/r/{room}/seat")
async def show_seat_link(visit: VisitDep) -> Response:
    """The link has its own page, so that showing the table to others never shows the key."""
    sign_in.check_trusted(visit.room, visit.browser)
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
    return pages.redirect("/seat#{}-{}".format(*sign_in.read_seat_link(escaped)))


@router.post("/seat")
async def take_seat(request: Request, site: SiteDep, link: Text = "", page: Text = "") -> Response:
    pages = Pages.answering(request)
    browser = pages.visitor.browser
    if recovery_path := _RECOVERY_PATH.search("".join(link.split()).lower()):
        return pages.redirect(recovery_path[0])
    try:
        pages.visitor.check_keeps_cookies(page)
        room_id, key = sign_in.read_seat_link(link)
        site.limits.new_games.spend(pages.visitor.client)
        visit = await visit_to(request, room_id)
        await visit.change(lambda room: sign_in.take_seat(room, browser, key))
    except Refused as refused:
        return pages.show("seat.html", refused, link=link)
    return pages.redirect(f"/r/{room_id}")


@router.post("/r/{room}/dismiss")
async def dismiss_warning(visit: SeatedDep, at: Annotated[int, Form()]) -> Response:
    return await visit.act(lambda room: sign_in.dismiss_warning(room, visit.browser, at))


@router.post("/r/{room}/sign-out")
async def sign_out_others(visit: SeatedDep) -> Response:
    return await visit.act(lambda room: sign_in.sign_out_others(room, visit.browser))


@router.post("/r/{room}/recovery")
async def make_recovery_link(visit: SeatedDep, replaces: Text = "") -> Response:
    before, sharing = visit.room, visit.visitor.addresses.sharing
    try:
        if sharing is None:
            raise Refused("not-local")
        await recovery.make_link(
            visit.site.rooms, visit.live, visit.browser, replaces, sharing.address
        )
    except Refused as refused:
        raise RefusedAtTable(visit, refused) from None
    return visit.answer(before)


@router.get("/r/{room}/recover/{key}")
async def show_recovery_link(visit: VisitDep, key: str) -> Response:
    """This only asks, so that a chat app's preview of the link doesn't use it up."""
    room, key = visit.room, key.lower()
    if has_come_by(room, visit.browser, key):
        return visit.pages.redirect(f"/r/{room.id}")
    seat = seat_to_recover(room, key)
    players = players_of(room)
    return visit.pages.show(
        "recover.html",
        room=room.id,
        key=key,
        player=players[seat],
        opponent=players[1 - seat],
        games=recovery.count_games(visit.site.rooms, key),
        holds_other_seat=1 - seat in room.seats_of(visit.browser),
    )


@router.post("/r/{room}/recover")
async def use_recovery_link(visit: VisitDep, key: Text = "", page: Text = "") -> Response:
    visitor = visit.visitor
    visitor.check_keeps_cookies(page)
    visit.site.limits.new_games.spend(visitor.client)
    await recovery.use_link(
        visit.site.rooms, visit.live, visit.browser, key, visitor.origin, visitor.tunnel
    )
    return visit.pages.redirect(f"/r/{visit.room.id}")
