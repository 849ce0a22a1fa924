"""Exchange, deploy, resign, play a battle out, and offer or decline a rematch."""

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
from app.web.dependencies import SeatedDep, Text
from app.web.render.fragments import Draft
from app.web.room_request import RefusedAtTable, RoomRequest

router = APIRouter()


class StepForm(BaseModel):
    """A press names its game, turn and side, so that a late one can't land in another step."""

    game: str = ""
    turn: int | None = Field(default=None, ge=0)
    side: Side


class MoveForm(StepForm):
    turn: int = Field(ge=0)
    card: list[str] = []
    spend: str = ""  # The cards of the spend control's step.
    waits: str = ""  # The page's Deploy button sends this where the player has a spend to choose.
    # Play no card sends this, since without JavaScript a chosen spend can't be unselected.
    no_card: str = ""


@router.post("/r/{room}/exchange")
async def exchange(request: SeatedDep, form: Annotated[MoveForm, Form()]) -> Response:
    return await _move(request, "exchange", form, form.card)


@router.post("/r/{room}/deploy")
async def deploy(request: SeatedDep, form: Annotated[MoveForm, Form()]) -> Response:
    if form.no_card:
        return await _move(request, "deploy", form, [])
    step = form.spend.split()
    if step and form.card and sorted(step) != sorted(form.card):  # Only without JavaScript.
        raise RefusedAtTable(request, Refused("step-and-cards"), Draft(cards=tuple(form.card)))
    if form.waits and not (step or form.card):
        raise RefusedAtTable(request, Refused("no-spend"), Draft(cards=()))
    return await _move(request, "deploy", form, form.card or step)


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
async def start_playing_out(request: SeatedDep, form: Annotated[StepForm, Form()]) -> Response:
    return await request.act(
        lambda room: play_out(room, request.browser, form.game, form.turn, form.side)
    )


@router.post("/r/{room}/take-over")
async def stop_playing_out(request: SeatedDep, form: Annotated[StepForm, Form()]) -> Response:
    return await request.act(
        lambda room: take_over(room, request.browser, form.game, form.turn, form.side)
    )


@router.post("/r/{room}/rematch")
async def rematch(
    request: SeatedDep, game: Text = "", rules: Text = "", away: Text = ""
) -> Response:
    """A press from the start page is `away`. If it is late, the table shows how things stand."""

    def ask(room: Room) -> Room:
        if rules and rules not in RULE_SETS:
            raise Refused("bad-field", field="rules")
        request.state.limits.new_games.spend(request.visitor.client)
        return ask_rematch(room, request.browser, game, RULE_SETS.get(rules))

    if not away:
        return await request.act(ask)
    await request.change(
        lambda room: ask(room) if room.battle and room.battle.tag == game else room
    )
    return request.pages.redirect(f"/r/{request.room.id}")


@router.post("/r/{room}/no-rematch")
async def no_rematch(
    request: SeatedDep, offered_by: Annotated[int, Form()], game: Text = ""
) -> Response:
    return await request.act(lambda room: end_offer(room, request.browser, game, offered_by))
