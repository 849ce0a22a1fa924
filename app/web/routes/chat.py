"""Writing a line of chat, and reading the older ones."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.rooms.actions.text import MAX_MESSAGES, add_message, check_may_chat
from app.rooms.room import Room
from app.rooms.store.load import load_chat
from app.web.dependencies import AppStateDep, RoomRequestDep, SeatedDep, Text
from app.web.render.fragments import Draft

router = APIRouter()
_MESSAGES_PER_PAGE = 100
_LONGEST_ID = 64


@router.post("/r/{room}/chat")
async def write(
    request: SeatedDep, state: AppStateDep, text: Text = "", press: Text = ""
) -> Response:
    def add(room: Room) -> Room:
        state.limits.chat.spend((room.id, room.seat_of(request.browser)))
        state.rooms.check_not_full()
        return add_message(room, request.browser, text, press[:_LONGEST_ID])

    return await request.act(add, Draft(message=text))


@router.get("/r/{room}/chat")
async def read(
    request: RoomRequestDep, before: Annotated[int, Query(ge=0, le=MAX_MESSAGES)] = 0
) -> Response:
    check_may_chat(request.room, request.browser)
    with request.state.rooms.database.read() as session:
        lines = load_chat(session, request.room.id, _MESSAGES_PER_PAGE, before)
    return request.show("chat.html", lines=lines)
