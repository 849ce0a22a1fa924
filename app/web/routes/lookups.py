"""What a player looks up during a game: the decks, earlier phases and a hint."""

from fastapi import APIRouter, Request, Response

from app.rooms.room import Refused
from app.rooms.table import table_for
from app.strategy.hint import hint
from app.web.answers import live_room, table_of
from app.web.render.templates import page
from app.web.request.forms import whole_number

router = APIRouter()


@router.get("/r/{room}/decks")
async def decks(request: Request) -> Response:
    live = live_room(request)
    # On a shared screen, either player may be the one who looks.
    table = table_for(live.room, "") if live.room.opponent == "here" else table_of(request, live)
    return page(request, "decks.html", table=table)


@router.get("/r/{room}/phases/{turn}")
async def earlier_phase(request: Request, turn: str) -> Response:
    table, number = table_of(request, live_room(request)), whole_number(turn)
    if not (number and table.view and number < table.view.turn):
        raise Refused(404, "no-page")
    return page(request, "phase.html", table=table, turn=number)


@router.get("/r/{room}/hint")
async def show_hint(request: Request) -> Response:
    table = table_of(request, live_room(request))
    if table.seat is None:
        raise Refused(403, "not-your-seat")
    if not table.hints:
        raise Refused(403, "no-hints")
    if not (table.view and table.view.hand and table.view.hand.step == "exchange"):
        raise Refused(409, "nothing-to-hint")
    ticked = request.query_params.getlist("card")
    return page(request, "hint.html", table=table, hint=hint(table.view, ticked))
