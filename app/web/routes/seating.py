"""Opening and joining a room, renaming a player, and freeing the guest's seat."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.rooms.actions import seating
from app.rooms.actions.text import player_name
from app.rooms.room import Room
from app.web.dependencies import RoomRequestDep, SeatedDep, Text
from app.web.render.fragments import Draft
from app.web.room_request import RefusedAtTable

router = APIRouter()


@router.get("/r/{room}")
async def show_room(
    request: RoomRequestDep,
    card: Annotated[tuple[str, ...], Query()] = (),
    step: str = "",
    waiting: str | None = None,
    menu: str | None = None,
) -> Response:
    """Without JavaScript, `card` ticks a hint for a `step`, a `waiting` page refreshes,
    and one with its `menu` open does not."""
    if waiting is not None:
        request.state.presence.polled(request.live, request.browser)
    with suppress(RefusedAtTable):  # This stores the address at which the seat is used.
        await request.change(lambda room: room)
    await request.state.presence.opened(request.live, request.browser)
    view = request.table_view().view
    if view is None:
        return request.show_table(Draft(name=request.visitor.name), menu=menu is not None)
    hinted = view.hand and view.hand.step == step
    return request.show_table(Draft(cards=card if hinted else None), menu=menu is not None)


@router.post("/r/{room}/join")
async def join(request: RoomRequestDep, name: Text = "", page: Text = "") -> Response:
    def take_seat(room: Room) -> Room:
        request.visitor.check_keeps_cookies(page)
        return seating.join(room, request.browser, name)

    response = await request.act(take_seat, Draft(name=name))
    return request.visitor.remember_name(response, player_name(name))


@router.post("/r/{room}/name")
async def rename(request: SeatedDep, name: Text = "", seat: int | None = None) -> Response:
    response = await request.act(
        lambda room: seating.rename(room, request.browser, name, seat), Draft(name=name, seat=seat)
    )
    # The second player on a shared device is not the browser's owner.
    if seat not in (None, request.room.seat_of(request.browser)):
        return response
    return request.visitor.remember_name(response, player_name(name))


@router.post("/r/{room}/free")
async def free_seat(request: RoomRequestDep, game: Text = "") -> Response:
    return await request.act(lambda room: seating.free_seat(room, request.browser, game))


@router.post("/r/{room}/invitation")
async def new_invitation_sent(request: SeatedDep) -> Response:
    """The host has seen that the invitation's address changed."""
    return await request.act(lambda room: room._replace(invitation_address=""))
