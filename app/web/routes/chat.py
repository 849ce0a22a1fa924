"""Writing a line of chat, and reading the older ones."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.rooms.actions.chat import MAX_LINES, add_line, check_may_chat
from app.rooms.room import Room
from app.rooms.store.load import load_chat
from app.web.dependencies import SeatedDep, SiteDep, Text, VisitDep
from app.web.render.fragments import Draft

router = APIRouter()
_LINES_A_PAGE = 100
_LONGEST_ID = 64


@router.post("/r/{room}/chat")
async def write(visit: SeatedDep, site: SiteDep, text: Text = "", press: Text = "") -> Response:
    def add(room: Room) -> Room:
        site.limits.chat.spend((room.id, room.seat_of(visit.browser)))
        site.rooms.check_not_full()
        return add_line(room, visit.browser, text, press[:_LONGEST_ID])

    return await visit.act(add, Draft(line=text))


@router.get("/r/{room}/chat")
async def read(visit: VisitDep, before: Annotated[int, Query(ge=0, le=MAX_LINES)] = 0) -> Response:
    check_may_chat(visit.room, visit.browser)
    with visit.site.rooms.database.read() as session:
        lines = load_chat(session, visit.room.id, _LINES_A_PAGE, before)
    return visit.pages.show("chat.html", table=visit.table(), lines=lines)
