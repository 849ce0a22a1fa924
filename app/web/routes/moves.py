"""The routes for playing: exchange, deploy, resign, autoplay and rematch.

Each route turns its form into an action, a function from a Room to the next Room, and passes it to
`RoomRequest.act`. These are the busiest routes and every FastAPI dependency costs CPU, so they ask
for `SeatedDep` alone.
"""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel, Field

from app.engine.cards import Side
from app.engine.errors import Refused
from app.engine.game import Action, Move
from app.engine.rule_sets import RULE_SETS
from app.rooms.actions.autoplay import play_out, take_over
from app.rooms.actions.moves import ask_rematch, end_offer, make_move
from app.rooms.room import Room
from app.web.dependencies import Number, SeatedDep, Text
from app.web.render.fragments import Draft
from app.web.room_request import RefusedAtTable, RoomRequest

router = APIRouter()
Away = Annotated[str, Form(alias="away")]  # Set by a form that is not on the table's page.


class StepForm(BaseModel):
    """Names the game, turn and side that a form was for, so a late one can't hit another step."""

    game: str = ""  # The game's tag: see `tag_of` in rooms/room.py.
    turn: int | None = Field(default=None, ge=0)
    side: Side


class MoveForm(StepForm):
    turn: int = Field(ge=0)
    card: list[str] = []  # The ids of the selected cards.
    spend: str = ""  # Under Powder, the card ids of the chosen spend, separated by spaces.
    waits: str = ""  # Set by a Deploy button that must not be used before a spend is chosen.
    # Set by the "Play no card" button, since without JavaScript a spend can't be unselected.
    no_card: str = ""


@router.post("/r/{room}/exchange")
async def exchange(request: SeatedDep, form: Annotated[MoveForm, Form()]) -> Response:
    return await _move(request, "exchange", form, form.card)


@router.post("/r/{room}/deploy")
async def deploy(request: SeatedDep, form: Annotated[MoveForm, Form()]) -> Response:
    if form.no_card:
        return await _move(request, "deploy", form, [])
    spend = form.spend.split()
    # A script keeps the spend and the selected cards in step. Without one, they can disagree.
    if spend and form.card and sorted(spend) != sorted(form.card):
        raise RefusedAtTable(request, Refused("step-and-cards"), Draft(cards=tuple(form.card)))
    if form.waits and not (spend or form.card):
        raise RefusedAtTable(request, Refused("no-spend"), Draft(cards=()))
    return await _move(request, "deploy", form, form.card or spend)


async def _move(request: RoomRequest, action: Action, form: MoveForm, cards: list[str]) -> Response:
    move = Move(form.side, action, tuple(filter(None, cards)))
    return await request.act(
        lambda room: make_move(room, request.browser, form.game, form.turn, move),
        Draft(cards=move.cards),
    )


@router.post("/r/{room}/resign")
async def resign(request: SeatedDep, side: Annotated[Side, Form()], game: Text = "") -> Response:
    move = Move(side, "resign")
    return await request.act(lambda room: make_move(room, request.browser, game, None, move))


@router.post("/r/{room}/play-out")
async def start_autoplay(request: SeatedDep, form: Annotated[StepForm, Form()]) -> Response:
    browser = request.browser
    return await request.act(lambda room: play_out(room, browser, form.game, form.turn, form.side))


@router.post("/r/{room}/take-over")
async def stop_autoplay(request: SeatedDep, form: Annotated[StepForm, Form()]) -> Response:
    browser = request.browser
    return await request.act(lambda room: take_over(room, browser, form.game, form.turn, form.side))


@router.post("/r/{room}/rematch")
async def rematch(
    request: SeatedDep, game: Text = "", rules: Text = "", from_start_page: Away = ""
) -> Response:
    """Offer or accept a rematch. The start page's button does so too, and then opens the table."""

    def ask(room: Room) -> Room:
        if rules and rules not in RULE_SETS:
            raise Refused("bad-field", field="rules")
        request.count_new_game()
        return ask_rematch(room, request.browser, game, RULE_SETS.get(rules))

    if not from_start_page:
        return await request.act(ask)
    # The start page may be out of date. Then skip the request, and just open the table.
    await request.change(
        lambda room: ask(room) if room.battle and room.battle.tag == game else room
    )
    return request.redirect_to_table()


@router.post("/r/{room}/no-rematch")
async def end_rematch_offer(request: SeatedDep, offered_by: Number, game: Text = "") -> Response:
    return await request.act(lambda room: end_offer(room, request.browser, game, offered_by))
