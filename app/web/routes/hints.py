"""A hint for the hand that a player holds."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.engine.refused import Refused
from app.strategy.by_rules import BY_RULES
from app.web.dependencies import VisitDep

router = APIRouter()


@router.get("/r/{room}/hint")
async def show_hint(
    visit: VisitDep,
    game: str = "",
    turn: int = 0,
    side: str = "",
    card: Annotated[tuple[str, ...], Query()] = (),
) -> Response:
    """The URL names the hand, so that Back on a shared device can't show the enemy's hint."""
    table = visit.table()
    if table.seat is None:
        raise Refused("not-your-seat")
    if not table.hints:
        raise Refused("no-hints")
    view, strategy = table.view, BY_RULES[table.rules]
    if not (view and view.hand and view.hand.step in strategy.hint_pages):
        raise Refused("nothing-to-hint")
    is_named = game or table.opponent == "here"
    if is_named and (game, turn, side) != (table.tag, view.turn, view.side):
        raise Refused("old-hint")
    page = strategy.hint_pages[view.hand.step]
    return visit.pages.show(page, table=table, hint=strategy.hint(view, card))
