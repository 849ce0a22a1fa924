"""What a player looks up during a game: the decks, the rules, earlier phases and hints."""

from fastapi import APIRouter, Response

from app.engine.cards import Side
from app.engine.errors import Refused
from app.strategy.by_rules import BY_RULES
from app.strategy.chances.counting import unseen
from app.web.dependencies import CardIds, RoomRequestDep

from .general import rules_page

router = APIRouter()


@router.get("/r/{room}/decks")
async def decks(request: RoomRequestDep) -> Response:
    return request.show("decks.html")


@router.get("/r/{room}/chart")
async def chart(request: RoomRequestDep) -> Response:
    return request.show("chart.html")


@router.get("/r/{room}/rules")
async def rules(request: RoomRequestDep) -> Response:
    room = request.room
    return rules_page(request.pages, room.deck_set, room.id, powder=room.rules.name == "powder")


@router.get("/r/{room}/phases/{turn}")
async def earlier_phase(request: RoomRequestDep, turn: int) -> Response:
    reveals = request.as_seen().reveals
    if not 1 <= turn <= len(reveals):
        raise Refused("no-page")
    return request.show("phase.html", reveal=reveals[turn - 1], turn=turn, last_turn=len(reveals))


@router.get("/r/{room}/hint")
async def show_hint(
    request: RoomRequestDep, game: str = "", turn: int = 0, side: str = "", card: CardIds = ()
) -> Response:
    """Show a hint for the hand on screen.

    `game`, `turn` and `side` name that hand, so that Back on a shared device can't show a hint
    for the enemy's hand.
    """
    room_view = request.table_view()
    if room_view.seat is None:
        raise Refused("not-your-seat")
    if not room_view.hints:
        raise Refused("no-hints")
    view, strategy = room_view.view, BY_RULES[room_view.rules]
    if not (view and view.hand and view.hand.step in strategy.hint_pages):
        raise Refused("nothing-to-hint")
    must_match = game or room_view.opponent == "here"
    if must_match and (game, turn, side) != (room_view.tag, view.turn, view.side):
        raise Refused("old-hint")
    page = strategy.hint_pages[view.hand.step]
    return request.pages.show(page, room_view=room_view, hint=strategy.hint(view, card))


@router.get("/r/{room}/unseen")
async def show_unseen(request: RoomRequestDep, game: str, turn: int, side: Side) -> Response:
    """List a side's cards that no reveal before `turn` has shown. Later reveals stay secret."""
    room_view = request.table_view()
    view = room_view.view
    if view is None or game != room_view.tag or not 1 <= turn <= view.turn:
        raise Refused("no-page")
    cards = unseen(view._replace(reveals=view.reveals[: turn - 1]), side)
    return request.pages.show("hints/unseen.html", room_view=room_view, side=side, cards=cards)
