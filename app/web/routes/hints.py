"""Help with a choice: a hint for a player's hand, and the cards that the enemy can hold."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.engine.cards import Side
from app.engine.refused import Refused
from app.strategy.by_rules import BY_RULES
from app.strategy.chances.counting import unseen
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


@router.get("/r/{room}/unseen")
async def show_unseen(visit: VisitDep, game: str, turn: int, side: Side) -> Response:
    """The URL names a phase, and only earlier ones are counted, so it tells no later result."""
    table = visit.table()
    view = table.view
    if view is None or game != table.tag or not 1 <= turn <= view.turn:
        raise Refused("no-page")
    cards = unseen(view._replace(reveals=view.reveals[: turn - 1]), side)
    return visit.pages.show("hints/unseen.html", table=table, side=side, cards=cards)
