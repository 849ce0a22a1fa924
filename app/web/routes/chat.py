"""Writing a line of chat, and reading the older ones."""

from fastapi import APIRouter, Request, Response

from app.rooms.actions.chat import add_line, chat_seat
from app.rooms.store.load import load_chat
from app.web.answers import act, live_room, rooms_of, table_of
from app.web.render.templates import page
from app.web.request.forms import read_form, whole_number
from app.web.request.limits import limits_of
from app.web.request.visitor import visitor_of

router = APIRouter()
_LINES_A_PAGE = 100


@router.post("/r/{room}/chat")
async def write(request: Request) -> Response:
    live, form = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    limits_of(request).chat.spend((live.room.id, chat_seat(live.room, browser)))
    text, again = form.text("text"), bool(form.text("again"))
    return await act(request, live, lambda room: add_line(room, browser, text, again))


@router.get("/r/{room}/chat")
async def read(request: Request) -> Response:
    live, before = live_room(request), whole_number(request.query_params.get("before", ""))
    chat_seat(live.room, visitor_of(request).browser)
    with rooms_of(request).database.read() as session:
        lines = load_chat(session, live.room.id, _LINES_A_PAGE, before or 0)
    return page(request, "chat.html", table=table_of(request, live), lines=lines)
