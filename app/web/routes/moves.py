"""Exchange, deploy, resign, and ask for a rematch."""

from functools import partial
from typing import get_args

from fastapi import Request, Response
from starlette.routing import Route

from app.engine.cards import SIDES
from app.engine.game import Action, Move
from app.rooms.actions.moves import make_move
from app.rooms.actions.series import ask_rematch
from app.web.answers import act, live_room
from app.web.request.forms import read_form
from app.web.request.limits import limits_of
from app.web.request.visitor import visitor_of


async def rematch(request: Request) -> Response:
    live, form = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    live.room.seat_of(browser)
    limits_of(request).new_games.spend(visitor_of(request).client)
    return await act(request, live, lambda room: ask_rematch(room, browser, form.text("game")))


async def _move(request: Request, action: Action) -> Response:
    live, form = live_room(request), await read_form(request)
    browser = visitor_of(request).browser
    live.room.seat_of(browser)
    side = form.choice("side", SIDES)
    turn, cards = (0, ()) if action == "resign" else (form.number("turn"), form.texts("card"))
    move = Move(side, action, cards)
    return await act(
        request, live, lambda room: make_move(room, browser, form.text("game"), turn, move)
    )


ROUTES = [
    Route(f"/r/{{room}}/{action}", partial(_move, action=action), methods=["POST"])
    for action in get_args(Action)
] + [Route("/r/{room}/rematch", rematch, methods=["POST"])]
