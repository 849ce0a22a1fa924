"""Carrying a seat to another browser."""

from fastapi import APIRouter, Request, Response

from app.rooms.actions import seating
from app.web.answers import live_room, redirect, rooms_of, table_of
from app.web.render.templates import page
from app.web.request.forms import read_form
from app.web.request.limits import limits_of
from app.web.request.visitor import visitor_of

router = APIRouter()


@router.get("/r/{room}/seat")
async def show_link(request: Request) -> Response:
    """A page of its own, so that the table can be shown to others and never holds the key."""
    live = live_room(request)
    path = seating.seat_path(live.room, live.room.seat_of(visitor_of(request).browser))
    return page(request, "seat_link.html", table=table_of(request, live), seat_path=path)


@router.get("/seat")
async def confirm(request: Request) -> Response:
    return page(request, "seat.html")


@router.post("/seat")
async def take_seat(request: Request) -> Response:
    room_id, key = seating.read_seat_link((await read_form(request)).text("link"))
    limits_of(request).new_games.spend(visitor_of(request).client)
    rooms, browser = rooms_of(request), visitor_of(request).browser
    await rooms.change(
        rooms.get(room_id), browser, lambda room: seating.take_seat(room, browser, key)
    )
    return redirect(request, f"/r/{room_id}")
