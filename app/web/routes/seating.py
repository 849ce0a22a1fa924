"""Opening and joining a room, renaming a player, and freeing the guest's seat."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.rooms.actions import seating
from app.rooms.actions.text_limits import player_name
from app.rooms.room import Room
from app.web.dependencies import SeatedDep, Text, VisitDep
from app.web.render.fragments import Draft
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


@router.post("/r/{room}/invitation")
async def new_invitation_sent(visit: SeatedDep) -> Response:
    """The host has seen that the invitation's address changed."""
    return await visit.act(lambda room: room._replace(invitation_address=""))
