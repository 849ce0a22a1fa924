"""What a player looks up during a game: the decks, the chart and earlier phases."""

from fastapi import APIRouter, Response

from app.engine.refused import Refused
from app.rooms.table import Table, table_for
from app.web.dependencies import RevealsSeenDep, VisitDep

from .general import rules_page

router = APIRouter()


@router.get("/r/{room}/decks")
async def decks(visit: VisitDep, seen: RevealsSeenDep) -> Response:
    # On a shared screen, either player may be the one who looks.
    table = table_for(visit.room, "") if visit.room.opponent == "here" else visit.table()
    return visit.pages.show("decks.html", table=_as_seen(table, seen))


@router.get("/r/{room}/chart")
async def chart(visit: VisitDep, seen: RevealsSeenDep) -> Response:
    return visit.pages.show("chart.html", table=_as_seen(visit.table(), seen))


def _as_seen(table: Table, seen: int) -> Table:
    """While a reveal waits, a sheet leaves out the state of the game."""
    return table._replace(view=None) if table.view and table.view.reveals[seen:] else table


@router.get("/r/{room}/rules")
async def rules(visit: VisitDep) -> Response:
    room = visit.room
    return rules_page(visit.pages, room.pack, room.id, with_powder=room.rules.name == "powder")


@router.get("/r/{room}/phases/{turn}")
async def earlier_phase(visit: VisitDep, turn: int, seen: RevealsSeenDep) -> Response:
    if not 1 <= turn <= seen:
        raise Refused("no-page")
    return visit.pages.show("phase.html", table=visit.table(), turn=turn, seen=seen)
