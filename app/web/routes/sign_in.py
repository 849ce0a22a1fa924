"""Carrying a seat to another browser, by its seat link or a recovery link, and signing out."""

import re

from fastapi import APIRouter, Request, Response

from app.engine.errors import Refused
from app.rooms import recovery_links
from app.rooms.actions import recovery, sign_in
from app.views.room import players_of
from app.web import dependencies
from app.web.dependencies import AppStateDep, Number, PagesDep, RoomRequestDep, SeatedDep, Text
from app.web.room_request import RefusedAtTable

router = APIRouter()
_RECOVERY_PATH = re.compile(r"/r/[a-z2-9]{16}/recover/[a-z2-9]{26}")


@router.get("/r/{room}/seat")
async def show_seat_link(request: RoomRequestDep) -> Response:
    """The link has its own page, so that showing the table to others never shows the key."""
    sign_in.check_trusted(request.room, request.browser)
    path = request.room.seat_path(request.room.seat_of(request.browser))
    return request.show("seat_link.html", seat_path=path)


@router.get("/seat")
async def confirm_seat_link(pages: PagesDep) -> Response:
    return pages.show("seat.html", link="")


@router.get("/seat#{escaped}")
@router.get("/seat/#{escaped}")
@router.get("/seat%23{escaped}")  # It may even be escaped twice.
async def repair_seat_link(pages: PagesDep, escaped: str) -> Response:
    """Some mail and chat apps turn the link's # into %23, which puts the key in the path."""
    return pages.redirect("/seat#{}-{}".format(*sign_in.read_seat_link(escaped)))


@router.post("/seat")
async def take_seat(
    http: Request, state: AppStateDep, pages: PagesDep, link: Text = "", page: Text = ""
) -> Response:
    """Use a seat link. A recovery link that was pasted here is sent on to its own page."""
    if recovery_path := _RECOVERY_PATH.search("".join(link.split()).lower()):
        return pages.redirect(recovery_path[0])
    try:
        pages.visitor.check_keeps_cookies(page)
        room_id, key = sign_in.read_seat_link(link)
        state.limits.new_games.spend(pages.visitor.client)
        request = await dependencies.request_for_room(http, room_id)
        await request.change(lambda room: sign_in.take_seat(room, request.browser, key))
    except Refused as refused:
        return pages.show("seat.html", refused, link=link)
    return request.redirect_to_table()


@router.post("/r/{room}/dismiss")
async def dismiss_warning(request: SeatedDep, at: Number) -> Response:
    return await request.act(lambda room: sign_in.dismiss_warning(room, request.browser, at))


@router.post("/r/{room}/sign-out")
async def sign_out_others(request: SeatedDep) -> Response:
    return await request.act(lambda room: sign_in.sign_out_others(room, request.browser))


@router.post("/r/{room}/recovery")
async def make_recovery_link(request: SeatedDep, replaces: Text = "") -> Response:
    """Make a link for a friend who is locked out. Only the server's own machine may ask."""
    before, sharing = request.room, request.visitor.addresses.sharing
    rooms, live = request.state.rooms, request.live
    try:
        if sharing is None:
            raise Refused("not-local")
        await recovery_links.make_link(rooms, live, request.browser, replaces, sharing.address)
    except Refused as refused:
        raise RefusedAtTable(request, refused) from None
    return request.answer(before)


@router.get("/r/{room}/recover/{key}")
async def show_recovery_link(request: RoomRequestDep, key: str) -> Response:
    """Ask for confirmation first, so that a chat app's preview of the link doesn't use it up."""
    room, key = request.room, key.lower()
    if recovery.has_used_link(room, request.browser, key):
        return request.redirect_to_table()
    seat, players = recovery.seat_to_recover(room, key), players_of(room)
    return request.pages.show(
        "recover.html",
        room=room.id,
        key=key,
        player=players[seat],
        opponent=players[1 - seat],
        games=recovery_links.count_games(request.state.rooms, key),
        holds_other_seat=1 - seat in room.seats_of(request.browser),
    )


@router.post("/r/{room}/recover")
async def use_recovery_link(request: RoomRequestDep, key: Text = "", page: Text = "") -> Response:
    visitor, rooms, live = request.visitor, request.state.rooms, request.live
    visitor.check_keeps_cookies(page)
    request.count_new_game()
    await recovery_links.use_link(rooms, live, request.browser, key, visitor.origin, visitor.tunnel)
    return request.redirect_to_table()
