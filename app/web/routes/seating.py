"""Making a room, seeing it, taking a seat, and undoing those."""

from fastapi import APIRouter, Request, Response

from app.engine.cards import SIDES
from app.rooms.actions import seating
from app.rooms.live import presence
from app.rooms.room import OPPONENTS
from app.web.answers import act, live_room, redirect, room_page, rooms_of
from app.web.request.forms import read_form
from app.web.request.room_form import read_room_form
from app.web.request.visitor import visitor_of

router = APIRouter()


@router.post("/rooms")
async def make_room(request: Request) -> Response:
    form, pack = await read_room_form(request)
    opponent = form.choice("opponent", OPPONENTS, "friend")
    side = None if form.text("side") in ("", "random") else form.choice("side", SIDES)
    room = seating.new_room(
        visitor_of(request).browser,
        form.text("name"),
        side,
        pack,
        opponent,
        bool(form.text("hints")),
    )
    await rooms_of(request).add(room)
    return redirect(request, f"/r/{room.id}")


@router.get("/r/{room}")
async def show_room(request: Request) -> Response:
    live = live_room(request)
    if "waiting" in request.query_params:  # a page without JavaScript, refreshing itself
        presence.polled(rooms_of(request), live, visitor_of(request).browser)
    return room_page(request, live)


@router.post("/r/{room}/join")
async def join(request: Request) -> Response:
    live, form = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    return await act(request, live, lambda room: seating.join(room, browser, form.text("name")))


@router.post("/r/{room}/free")
async def free_seat(request: Request) -> Response:
    live, form = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    return await act(
        request, live, lambda room: seating.free_seat(room, browser, form.text("game"))
    )


@router.post("/r/{room}/delete")
async def delete_room(request: Request) -> Response:
    live, _ = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    await rooms_of(request).delete(live, lambda room: seating.check_deletable(room, browser))
    return redirect(request, "/")


@router.post("/r/{room}/unlist")
async def unlist(request: Request) -> Response:
    live, _ = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    await rooms_of(request).change(live, browser, lambda room: seating.unlist(room, browser))
    return redirect(request, "/")
