"""The table's page, and what players do there besides moving: join, rename, free a seat, chat."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response

from app.rooms.actions import seating
from app.rooms.actions.text import (
    MAX_MESSAGES,
    add_message,
    add_reaction,
    check_may_chat,
    player_name,
)
from app.rooms.room import Phrase, Room
from app.web.dependencies import CardIds, RoomRequestDep, SeatedDep, Text
from app.web.render.fragments import Draft
from app.web.room_request import RefusedAtTable, RoomRequest

router = APIRouter()
MessageNumber = Annotated[int, Query(ge=0, le=MAX_MESSAGES)]
_MESSAGES_PER_PAGE = 100
_LONGEST_SUBMISSION_ID = 64


@router.get("/r/{room}")
async def show_room(
    request: RoomRequestDep,
    card: CardIds = (),
    step: str = "",
    waiting: str | None = None,
    menu: str | None = None,
) -> Response:
    """Show the table. The query parameters are for pages without JavaScript.

    `card` preselects a hint's cards, if the hand is still at `step`. `waiting` is sent by a page
    that refreshes itself. `menu` opens the menu, and stops the refreshing.
    """
    if waiting is not None:
        request.state.presence.polled(request.live, request.browser)
    with suppress(RefusedAtTable):  # An empty action still records the seat's address.
        await request.change(lambda room: room)
    await request.state.presence.page_opened(request.live, request.browser)
    view = request.table_view().view
    hinted = view and view.hand and view.hand.step == step
    draft = Draft(cards=card if hinted else None) if view else Draft(name=request.visitor.name)
    return request.show_table(draft, menu=menu is not None)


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
async def dismiss_address_warning(request: SeatedDep) -> Response:
    """The host has read the warning that the invitation's address has changed."""
    return await request.act(lambda room: room._replace(invitation_address=""))


@router.post("/r/{room}/chat")
async def send_chat(request: SeatedDep, text: Text = "", press: Text = "") -> Response:
    def add(room: Room) -> Room:
        _check_chat_limits(request, room)
        return add_message(room, request.browser, text, press[:_LONGEST_SUBMISSION_ID])

    return await request.act(add, Draft(message=text))


@router.post("/r/{room}/react")
async def react(
    request: SeatedDep,
    phrase: Annotated[Phrase, Form()],
    game: Text = "",
    turn: Annotated[int | None, Form(ge=1, lt=10**9)] = None,
) -> Response:
    def add(room: Room) -> Room:
        _check_chat_limits(request, room)
        return add_reaction(room, request.browser, game, turn, phrase)

    return await request.act(add)


def _check_chat_limits(request: RoomRequest, room: Room) -> None:
    """Call this inside the action, so that a repeated request doesn't count twice."""
    request.state.limits.chat.spend((room.id, room.seat_of(request.browser)))
    request.state.rooms.check_not_full()


@router.get("/r/{room}/chat")
async def show_older_chat(request: RoomRequestDep, before: MessageNumber = 0) -> Response:
    check_may_chat(request.room, request.browser)
    messages = request.state.rooms.read_chat(request.room, _MESSAGES_PER_PAGE, before)
    return request.show("chat.html", lines=request.as_seen().without_early_reactions(messages))
